#include "scripted/jobs/graph.hpp"
#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/formats/graph_writers.hpp"
#include "report/words/catalogue/commands.hpp"

namespace tateti::cli {

Status run_graph(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  refuse_to_overwrite(arguments, arguments.get("output"));
  Verifier verifier(verify_options(arguments));
  const auto file = arguments.operands.empty()
                        ? std::nullopt
                        : std::optional(load_file(verifier, read_source(arguments.operands[0])));
  if (file) tell_remarks(arguments.words, file->remarks);
  const Solution& solution = file ? file->solution : verifier.default_game();
  const Rules& rules = solution.rules();
  const Naming naming = file ? file->naming : naming_for(rules, arguments.get("cells"));
  const auto board =
      arguments.has("board") ? std::optional(parse_position(rules, arguments.get("board"))) : std::nullopt;
  Position root = board.value_or(rules.start);
  const std::vector<Move> route =
      play_moves(arguments.words, rules, naming.names, {{arguments.get("from")}}, root);
  const ExcerptOptions options{arguments.whole("depth", SIZE_MAX, 0, 1'000'000),
                               arguments.whole("limit", 200'000, 1, 200'000'000), arguments.has("fold")};
  const GraphExcerpt excerpt = file ? excerpt_play(*file, file->sides.front(), route, board, options)
                                    : excerpt_states(solution, root, options);
  emit(arguments, format_name(arguments) == "dot" ? graph_dot(arguments.words, rules, naming.names, excerpt)
                                                  : graph_graphml(rules, naming.names, excerpt));
  if (file && file->sides.size() > 1) tell(arguments.words(msg::graph_other_side) + "\n");
  return Status::ok;
}

}  // namespace tateti::cli
