// The commands and their flags. Their help is in words/help.cpp, under the same names.
#include "report/cli/command.hpp"

namespace tateti::cli {
namespace {

using Flags = std::vector<Flag>;

Flags all_of(std::initializer_list<Flags> groups) {
  Flags flags;
  for (const Flags& group : groups) flags.insert(flags.end(), group.begin(), group.end());
  flags.insert(flags.end(), {{"lang", "LANG", {"en", "es"}},
                             {"color", "WHEN", {"auto", "always", "never"}},
                             {"help", "", {}, 'h'}});
  return flags;
}

Flag format(std::vector<std::string> choices) { return {"format", "FORMAT", std::move(choices)}; }

std::vector<Command> make_commands() {
  const Flag output{"output", "FILE", {}, 'o'};
  const Flags game{{"rules", "RULES"},
                   {"engine", "ENGINE", {"auto", "graph", "dense"}},
                   {"threads", "N"},
                   {"memory", "SIZE"}};
  const Flags strategy{{"side", "SIDE", {"first", "second"}},
                       {"cells", "NAMES"},
                       {"marks", "EMPTY,FIRST,SECOND"},
                       {"column", "NAME"},
                       {"limit", "N"}};
  return {
      {"verify", "FILE...",
       all_of({{format({"text", "json", "html", "markdown", "sarif", "junit", "github"}),
                output,
                {"strict"},
                {"all-variants"},
                {"baseline", "FILE"},
                {"write-baseline", "FILE"},
                {"prune-baseline"},
                {"bot", "COMMAND"},
                {"timeout", "SECONDS"}},
               strategy,
               game}),
       run_verify},
      {"fix", "FILE", all_of({{{"unsafe"}, {"diff"}, output}, strategy, game}), run_fix},
      {"complete", "[FILE]", all_of({{output}, strategy, game}), run_complete},
      {"diff", "OLD NEW | --since REV FILE",
       all_of({{{"since", "REV"}, format({"text", "json", "html", "markdown"}), output}, strategy, game}),
       run_diff},
      {"solve", "", all_of({{format({"text", "json"}), output, {"check"}}, game}), run_solve},
      {"query", "[MOVE...]",
       all_of({{{"board", "BOARD"}, format({"text", "json"}), {"cells", "NAMES"}}, game}), run_query},
      {"play", "[FILE]", all_of({{{"as", "SIDE", {"first", "second"}}, {"seed", "N"}}, strategy, game}),
       run_play},
      {"graph", "[FILE]",
       all_of({{format({"dot", "graphml"}),
                output,
                {"fold"},
                {"from", "MOVES"},
                {"board", "BOARD"},
                {"depth", "N"}},
               strategy,
               game}),
       run_graph},
      {"export", "FILE", all_of({{{"to", "FORM", {"csv", "c"}}, output}, strategy, game}), run_export},
      {"rules", "[RULES]", all_of({{{"rules", "RULES"}, {"toml"}}}), run_rules},
      {"explain", "[CODE]", all_of({}), run_explain},
      {"manual", "man|bash|zsh", all_of({{output}}), run_manual},
  };
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> all = make_commands();
  return all;
}

}  // namespace tateti::cli
