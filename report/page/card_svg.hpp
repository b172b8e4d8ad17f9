// A card's boards, in black and white: our pieces are solid, and the rival's are rings.
#pragma once

#include "report/words/narration.hpp"

namespace tateti {

/// We are to move in `position`. The `ignored` cells may hold anything.
std::string card_svg(const Words& words, const Rules& rules, Names names, const Position& position,
                     CellSet ignored, std::span<const Move> moves);

enum class CardSign : std::uint8_t { ours, rivals, empty, ignored, move };

/// One of them alone, for the key.
std::string card_sign_svg(CardSign sign);

}  // namespace tateti
