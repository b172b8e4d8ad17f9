#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/formats/game_report.hpp"
#include "solver/audit.hpp"
#include "solver/game/symmetry.hpp"

namespace tateti::cli {

Status run_solve(const Arguments& arguments) {
  arguments.expect_operands(0, 0);
  refuse_to_overwrite(arguments, arguments.get("output"));
  Verifier verifier(verify_options(arguments));
  const Solution& solution = verifier.default_game();
  if (arguments.has("check")) audit(solution, verifier.options().solving);
  const std::vector<Symmetry> group = symmetries(solution.rules());
  const GameFacts facts{positions_up_to_symmetry(solution, group), group.size(), arguments.has("check")};
  emit(arguments, format_name(arguments) == "json" ? solution_json(solution, facts)
                                                   : solution_text(arguments.words, solution, facts));
  return Status::ok;
}

}  // namespace tateti::cli
