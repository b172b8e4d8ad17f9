#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/formats/game_report.hpp"
#include "scripted/jobs/inputs.hpp"

namespace tateti::cli {

Status run_query(const Arguments& arguments) {
  Verifier verifier(verify_options(arguments));
  const Solution& solution = verifier.default_game();
  const Rules& rules = solution.rules();
  const Naming naming = naming_for(rules, arguments.get("cells"));
  Position position = arguments.has("board") ? parse_position(rules, arguments.get("board")) : rules.start;
  play_moves(arguments.words, rules, naming.names, arguments.operands, position);
  print(format_name(arguments) == "json"
            ? position_json(solution, naming.names, position)
            : position_report(arguments.words, solution, naming.names, position));
  return Status::ok;
}

}  // namespace tateti::cli
