// What checking a strategy found: plain data without sentences, from which every format is rendered.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tateti/solution.hpp"
#include "tateti/source.hpp"

namespace tateti {

enum class Code : std::uint8_t {
  typo,
  illegal_move,
  losing_move,
  missed_win,
  never_wins,
  unhandled_reply,
  unfinished,
  cut_off,
  unreadable,
  dead_branch,
  impossible_cell,
  slow_win,
  weak_defence,
  asymmetric,
  unclosed,
  misnumbered,
  regression,
};

/// By `Code`.
inline constexpr std::array<std::string_view, 17> code_names{
    "typo",         "illegal-move", "losing-move", "missed-win",  "never-wins",      "unhandled-reply",
    "unfinished",   "cut-off",      "unreadable",  "dead-branch", "impossible-cell", "slow-win",
    "weak-defence", "asymmetric",   "unclosed",    "misnumbered", "regression"};

constexpr std::string_view name(Code code) { return code_names[static_cast<std::size_t>(code)]; }
constexpr std::string_view name(Side side) { return side == Side::first ? "first" : "second"; }

enum class Severity : std::uint8_t { note, warning, error };

enum class CheckResult : std::uint8_t {
  sound,
  faulty,       ///< a game shows an error
  not_checked,  ///< none does, but something was unreadable or unasked, or a limit was reached
};

constexpr std::string_view name(CheckResult result) {
  return result == CheckResult::sound ? "sound" : result == CheckResult::faulty ? "faulty" : "not-checked";
}

/// Distinct move sequences, by how they end.
struct Games {
  std::uint64_t won = 0;
  std::uint64_t drawn = 0;
  std::uint64_t lost = 0;
  std::uint64_t unfinished = 0;

  std::uint64_t total() const { return won + drawn + lost + unfinished; }
  bool operator==(const Games&) const = default;
};

/// How a strategy fares from some point on, against every reply and over every choice that it leaves open.
struct Score {
  std::optional<Value> guaranteed;  ///< unknown while a game is unfinished and none is lost
  std::optional<Games> games;       ///< nothing where play can repeat, or the count passes 2^53
};

/// The moment in a game at which a finding shows. Values are for the strategy's side.
struct Scene {
  Code shows = Code::typo;    ///< what goes wrong here: the finding's code, or one that a typo absorbs
  Problem trouble;            ///< and why
  std::vector<Move> witness;  ///< the shortest game that shows it, with the move at fault if that is legal
  std::size_t moment = 0;     ///< how many of those moves lead to `position`
  Position position;
  Value value;
  std::vector<Move> best;
  std::optional<ValuedMove> played;
  std::optional<std::size_t> repeats_from;  ///< an endless witness ends where it stood after this many moves
  std::vector<Move> sequel;                 ///< how the strategy then loses, after a losing move
  std::vector<ValuedMove> replies;          ///< for a gap: the rival's moves at this point that fall into it
};

/// One position in which a finding shows. These are what a baseline records.
struct Occurrence {
  Code code = Code::typo;  ///< what goes wrong there; a typo's occurrences keep the codes that it absorbs
  Position position;
  std::string detail;  ///< the cell or statement concerned, where the position alone does not tell

  auto operator<=>(const Occurrence&) const = default;
};

enum class EditKind : std::uint8_t { cell, piece, move, surplus_cell, swap, negation, missing_cell };

/// An edit that was checked by playing the edited strategy, together with the fixes found before it.
struct Fix {
  EditKind kind = EditKind::cell;
  std::vector<TextEdit> edits;
  bool safe = false;  ///< all the equally good edits play alike
  bool builds_on_others = false;
  std::size_t mirrors = 0;  ///< the mirror-image cases that already play as the fix does
  Score score;              ///< of the whole part, afterwards
};

struct Label {
  Span span;
  Problem says;
};

/// A line of a program that may be at fault.
struct Suspect {
  std::string file;
  int line = 0;
};

struct Finding {
  Code code = Code::typo;
  Severity severity = Severity::error;
  std::optional<Side> side{};
  Span span{};
  Problem reason{};
  std::vector<Label> labels{};
  std::vector<Problem> notes{};
  std::optional<Scene> scene{};
  std::vector<Occurrence> occurrences{};
  std::optional<Fix> fix{};
  std::vector<Suspect> suspects{};  ///< for the file of a program, the likeliest first
};

/// The play graph in breadth-first order, for a report that lets people walk through it.
struct PlayMap {
  struct Step {
    Move move;
    Value value;                    ///< for the strategy's side, counting this move
    std::optional<std::size_t> to;  ///< nothing if the map stops short of it
  };
  struct Point {
    Position position;
    Value value;
    Score score;
    int line = 0;  ///< of the statement that moves here, or that is blamed for having no move
    bool ended = false;
    std::vector<Step> steps;
    bool checked = true;  ///< false if the check stopped before it could go on from here
  };
  std::vector<Point> points;
  std::size_t left_out = 0;
};

struct PartVerdict {
  Side side = Side::first;
  Value game_value;
  Score score;
  bool complete = true;           ///< false if the check stopped at its limit
  bool sound = true;              ///< no game shows an error
  bool blameless_losses = false;  ///< it loses games, but only from positions that were already lost
  std::size_t situations = 0;     ///< the size of the play graph
  PlayMap map;                    ///< only on request
  bool all_asked = true;          ///< false if a program timed out, or failed too often to be asked the rest
  bool goes_wrong = false;  ///< some game shows an error in play; unlike `sound`, limits have no say in it
};

/// What the games make of one statement or row. Only on request.
struct StatementUse {
  int line = 0;
  bool reached = false;
  std::optional<std::uint64_t> games;
  std::optional<bool> best;  ///< whether all its moves are best moves; nothing if it makes none
  Side side = Side::first;   ///< with `route`, the first game that reaches it
  std::vector<Move> route;
};

/// The same strategy under other rules.
struct VariantVerdict {
  std::string rules;
  bool mended = false;  ///< checked with the fixes of the findings applied
  std::vector<PartVerdict> parts;
};

/// A baseline's record of findings that no longer occur.
struct StaleEntry {
  std::optional<Side> side;
  Code code = Code::typo;
  std::vector<std::string> places;
};

enum class Form : std::uint8_t { script, table, program };

/// The author's names for the cells.
struct Naming {
  std::string scheme;  ///< "rules", "drawn", "option", "0-8", "1-9", "numpad", "a1", "row-column"...
  std::vector<std::string> names;
};

/// Some text, and the line of the file that it is about; 0 if no line says it.
struct LineText {
  int line = 0;
  std::string text;
};

struct KeptPlay;

struct FileVerdict {
  std::string path;
  std::optional<Problem> failure;  ///< if set, the file could not be checked and nothing below is filled in
  std::shared_ptr<const Source> source;
  std::shared_ptr<const Rules> rules;
  Form form = Form::script;
  Naming naming;
  std::vector<PartVerdict> parts;
  std::vector<Side> not_covered;
  std::vector<Finding> findings;  ///< in source order; a program's with the plainest first
  std::vector<Problem> remarks;   ///< how the file was read, hints, searches that gave up
  std::vector<StatementUse> statements;
  std::vector<ValuedMove> openings;  ///< of the game, for its first player
  std::vector<VariantVerdict> variants;
  std::size_t accepted = 0;  ///< findings that a baseline took out of `findings`
  std::vector<StaleEntry> stale;
  std::vector<Finding> accepted_findings{};  ///< the `accepted` ones, which still decide `result_of`
  /// If no rules were named and the text reads as plain tic-tac-toe: the verdict under those rules.
  std::shared_ptr<const FileVerdict> as_tic_tac_toe{};
  std::vector<LineText> reading{};    ///< a script in the plain form of the language, indented
  std::vector<LineText> set_aside{};  ///< its text that was taken as no instruction
  bool was_inferred = false;          ///< it has a list or counts turns, so reports show the reading
  /// Only on request, for baselines. It is opaque, and the `Verifier` must outlive its use.
  std::shared_ptr<const KeptPlay> play{};
  bool proved = true;           ///< false where a program's answers were only sampled
  std::vector<Span> skipped{};  ///< where the text of `set_aside` stands, and then the comments

  std::size_t count(Severity severity) const;
  bool complete() const;
  bool all_asked() const;
  /// False for a program that was started by a command.
  bool has_text() const { return form != Form::program || (source && !source->text().empty()); }
};

struct Verdict {
  std::string rules;
  std::vector<FileVerdict> files;
};

}  // namespace tateti
