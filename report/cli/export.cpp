#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/table/writers.hpp"

namespace tateti::cli {
namespace {

std::string two_games(const Words& words, const Source& source, const Subject& subject,
                      const Conflict& conflict) {
  const Names names = subject.outline().naming.names;
  Lines sentences;
  for (const Conflict::Game& game : conflict.games)
    sentences.push_back(words(
        "export.game", route_phrase(words, names, game.route),
        std::to_string(line_of(source, subject.outline(), game.site)),
        game.moves.empty() ? words("scene.no-move") : words.list(move_texts(names, game.moves), "word.or")));
  return indented(beside(draw_marks(subject.rules(), conflict.position), sentences), 2);
}

}  // namespace

Status run_export(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  refuse_to_overwrite(arguments, arguments.get("output"));
  const Words& words = arguments.words;
  Verifier verifier(verify_options(arguments));
  const Source source = read_source(arguments.operands[0]);
  const Subject subject = load(source, verifier);
  const Tabulation table = tabulate(subject);
  if (table.conflict) {
    complain({.key = "export.history", .file = source.path()}, words.language);
    tell(two_games(words, source, subject, *table.conflict));
    return Status::failed;
  }
  if (table.rows.empty()) fail("export.no-moves");
  emit(arguments, format_name(arguments, "to") == "c" ? table_c_header(subject.rules(), table)
                                                      : table_csv(subject.rules(), table));
  if (table.gaps > 0) tell(words("export.gaps", table.gaps) + "\n");
  return Status::ok;
}

}  // namespace tateti::cli
