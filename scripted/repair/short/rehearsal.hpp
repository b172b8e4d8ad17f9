// Plays a list through its arena. This is the search's quick model of the checker, which has the last word.
#pragma once

#include <memory>

#include "scripted/repair/short/vocabulary.hpp"

namespace tateti {

/// A rule in its place in a list.
struct ListLine {
  ShortRule rule{};
  std::shared_ptr<const Firings> firings{};
  std::optional<std::size_t> written{};  ///< which of the author's it is, in place of `rule`
  bool is_struck = false;                ///< and is taken out
};
using Draft = std::vector<ListLine>;

class Rehearsal {
 public:
  explicit Rehearsal(const Arena& arena) : arena_(&arena) {}

  /// Where the list goes wrong, play goes on with a best move, as if an exception gave it. Gives up, with
  /// false, once there are more faults than `most`.
  bool play(const Draft& draft, std::size_t most = ~std::size_t{0});

  const std::vector<Vertex>& reached() const { return reached_; }
  const std::vector<Vertex>& faults() const { return faults_; }
  bool is_reached(Vertex point) const { return states_[point] != State::unreached; }
  /// The place of the first line with a move at a point; the length of the list if none has one.
  std::size_t line_at(Vertex point) const { return choices_[point].line; }
  bool is_used(std::size_t line) const { return uses_[line] != 0; }
  /// Roughly how many things the last play looked at.
  std::size_t work() const { return work_; }

 private:
  enum class State : std::uint8_t { unreached, reached, on_path, cleared };
  struct Choice {
    MoveSet moves = 0;
    std::uint32_t line = 0;
  };
  struct PathStep {
    Vertex point = 0;
    MoveSet moves = 0;  ///< those not yet followed to the end
    std::uint32_t reply = 0;
  };

  void choose(const Draft& draft);
  bool explore(const Draft& draft, std::size_t most);
  void blame_cycles_from(Vertex start);

  const Arena* arena_;
  std::vector<Choice> choices_;
  std::vector<State> states_;
  std::vector<std::uint8_t> uses_;
  std::vector<Vertex> reached_;
  std::vector<Vertex> faults_;
  std::vector<PathStep> path_;
  std::size_t work_ = 0;
};

}  // namespace tateti
