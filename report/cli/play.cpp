// A game in the terminal, against a strategy or against perfect play.
#include <algorithm>
#include <cstdio>
#include <random>

#include "report/cli/inputs.hpp"
#include "report/cli/output.hpp"
#include "report/formats/game_report.hpp"
#include "scripted/check/witnesses.hpp"
#include "scripted/jobs/load.hpp"
#include "scripted/text/encoding.hpp"
#include "scripted/text/naming.hpp"

namespace tateti::cli {
namespace {

std::optional<std::string> read_line() {
  constexpr std::size_t longest = 200;
  std::string line;
  int c = 0;
  while ((c = std::getchar()) != EOF && c != '\n')
    if (line.size() < longest) line += static_cast<char>(c);
  return c == EOF && line.empty() ? std::nullopt : std::optional(std::string(trim(line)));
}

class Game {
 public:
  /// `subject` is null for perfect play.
  Game(const Arguments& arguments, const Solution& solution, const Source* source, const Subject* subject,
       Outline outline, Side human)
      : words_(arguments.words),
        paint_(paint_for(arguments)),
        solution_(solution),
        rules_(solution.rules()),
        source_(source),
        subject_(subject),
        outline_(std::move(outline)),
        human_(human),
        history_{opening_situation(rules_, outline_)},
        dice_(static_cast<std::uint32_t>(arguments.whole("seed", 0, 0, UINT32_MAX))) {}

  void play() {
    print(words_("play.welcome", std::string(1, mark(human_)), rules_.name) + "\n" + words_("play.commands") +
          "\n");
    for (;;) {
      const bool over = legal_moves(rules_, position()).empty();
      const bool strategy_to_move = !over && position().to_move != human_;
      if (strategy_to_move && reply()) continue;
      print("\n" + indented(beside(draw_linked(rules_, position()), draw_linked(rules_, names()), 8), 2) +
            "\n");
      if (over) print(paint_.bold(result()) + "\n");
      if (!take_order(over || strategy_to_move)) return;
    }
  }

 private:
  const Position& position() const { return history_.back().position; }
  Names names() const { return outline_.naming.names; }

  std::string result() const {
    const auto won = winner(rules_, position());
    return words_(!won ? "game.drawn" : won == human_ ? "play.you-win" : "play.you-lose");
  }

  std::string source_line(SiteId site) const {
    if (site == no_site) return {};
    const Excerpt excerpt = excerpt_of(*source_, outline_.sites[site].span);
    return "  " + paint_.faint(words_("word.line", std::to_string(excerpt.line)) + " |") + " " +
           std::string(trim(excerpt.before + excerpt.marked + excerpt.after)) + "\n";
  }

  /// False if the strategy has no move.
  bool reply() {
    Situation situation = history_.back();
    const Answer answer = subject_ != nullptr ? ask(*subject_->strategy, rules_, situation)
                                              : Answer{.moves = best_moves(solution_, position())};
    if (answer.refusal) {
      print(paint_.by(Severity::error,
                      words_("play.no-move", words_.of(reason_for(rules_, outline_, position(), answer.site,
                                                                  answer.refusal)))) +
            "\n" + source_line(answer.site));
      return false;
    }
    const Move move = answer.moves[dice_() % answer.moves.size()];
    print(words_("play.reply", std::string(1, mark(position().to_move)), move_text(names(), move)) + "\n" +
          source_line(answer.site));
    situation.place = answer.next;
    history_.push_back(after(outline_, situation, move));
    return true;
  }

  bool undo() {
    const auto turn = std::find_if(history_.rbegin() + 1, history_.rend(),
                                   [&](const Situation& one) { return one.position.to_move == human_; });
    if (turn == history_.rend()) return false;
    history_.erase(turn.base(), history_.end());
    return true;
  }

  /// Asks until the board changes. False when the player leaves.
  bool take_order(bool stopped) {
    for (;;) {
      print(words_(stopped ? "play.prompt-over" : "play.prompt") + " ");
      const std::optional<std::string> line = read_line();
      const auto is = [&](std::string_view spellings) {
        return line && !parse_move(names(), *line) && std::ranges::count(split(spellings), fold(*line)) > 0;
      };
      if (!line) print("\n");
      if (!line || is("quit exit q salir") || (stopped && line->empty())) return false;
      if (is("undo u deshacer")) {
        if (undo()) return true;
        print(words_("play.nothing-to-undo") + "\n");
      } else if (is("hint ? pista") && !stopped) {
        print(indented(move_values(words_, solution_, names(), position()), 2));
      } else if (stopped || line->empty() || is("help ayuda")) {
        print(words_("play.commands") + "\n");
      } else if (try_move(*line)) {
        return true;
      }
    }
  }

  bool try_move(const std::string& line) {
    try {
      const Move move =
          legal_move(words_, rules_, names(), position(), join(split(line, " -"), "-"), history_.size());
      history_.push_back(after(outline_, history_.back(), move));
      return true;
    } catch (const Failure& failure) {
      print(words_.of(failure.problem) + "\n");
      return false;
    }
  }

  Words words_;
  Paint paint_;
  const Solution& solution_;
  const Rules& rules_;
  const Source* source_;
  const Subject* subject_;
  Outline outline_;
  Side human_;
  std::vector<Situation> history_;
  std::mt19937 dice_;
};

}  // namespace

// As in every other command, `--side` is the strategy's side. The person at the keyboard takes the other.
Status run_play(const Arguments& arguments) {
  arguments.expect_operands(0, 1);
  arguments.forbid_together("side", "as");
  VerifyOptions options = verify_options(arguments);
  if (arguments.has("as")) options.side = arguments.get("as") == "first" ? Side::second : Side::first;
  Verifier verifier(options);
  if (arguments.operands.empty()) {
    const Solution& solution = verifier.default_game();
    Outline outline;
    outline.naming = options.cells.empty() ? own_naming(solution.rules())
                                           : naming_from_option(solution.rules(), options.cells);
    Game(arguments, solution, nullptr, nullptr, outline, other(options.side.value_or(Side::second))).play();
    return Status::ok;
  }
  const Source source = read_source(arguments.operands[0]);
  const Subject subject = load(source, verifier);
  Game(arguments, subject.solution, &source, &subject, subject.outline(), other(subject.sides.front()))
      .play();
  return Status::ok;
}

}  // namespace tateti::cli
