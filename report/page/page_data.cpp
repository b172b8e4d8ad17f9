// The data that the page's script reads. Its shape is declared in board.js.
#include <map>

#include "report/page/board_svg.hpp"
#include "report/page/page.hpp"
#include "report/words/printable.hpp"

namespace tateti {
namespace {

int cell_data(Cell cell) { return cell == Cell::none ? -1 : static_cast<int>(cell); }

/// A few sentences recur thousands of times, so points refer to them by number.
class Phrases {
 public:
  std::size_t operator()(const std::string& text) {
    const auto [entry, is_new] = numbers_.emplace(text, list.size());
    if (is_new) list.push_back(text);
    return entry->second;
  }

  std::vector<std::string> list;

 private:
  std::map<std::string, std::size_t> numbers_;
};

Json part_data(const Words& words, const PartVerdict& part, Phrases& phrases) {
  Json points = Json::array();
  for (const PlayMap::Point& point : part.map.points) {
    Json steps = Json::array();
    for (const PlayMap::Step& step : point.steps) {
      const Value for_mover = point.position.to_move == part.side ? step.value : opposite(step.value);
      steps.push_back({cell_data(step.move.from), cell_data(step.move.to),
                       step.to ? static_cast<std::int64_t>(*step.to) : -1,
                       phrases(value_verb(words, for_mover))});
    }
    const std::optional<Value>& sure = point.score.guaranteed;
    points.push_back({phrases(std::string(sure ? name(sure->result) : "open")),
                      phrases(outcome_phrase(words, point.score)), phrases(value_state(words, point.value)),
                      point.line, point.ended ? 1 : 0, std::move(steps)});
  }
  return {{"side", index(part.side)}, {"title", side_title(words, part.side)}, {"points", std::move(points)}};
}

}  // namespace

Json moves_data(std::span<const Move> moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back({cell_data(move.from), cell_data(move.to)});
  return list;
}

Json board_data(const Words& words, const FileVerdict& file) {
  const Rules& rules = *file.rules;
  Json data{{"names", Json::array()},
            {"centres", Json::array()},
            {"start", {Json::array(), Json::array()}},
            {"parts", Json::array()}};
  for (const Cell cell : rules.cells()) {
    data["names"].push_back(printable(file.naming.names[index(cell)]));
    data["centres"].push_back(centre_of(rules, cell));
    for (const Side side : both_sides)
      if (rules.start.of(side).has(cell)) data["start"][index(side)].push_back(index(cell));
  }
  Phrases phrases;
  for (const PartVerdict& part : file.parts)
    if (!part.map.points.empty()) data["parts"].push_back(part_data(words, part, phrases));
  data["phrases"] = phrases.list;
  return data;
}

}  // namespace tateti
