// What the commands ask of a verdict, beyond the installed header.
#pragma once

#include "tateti/verify.hpp"

namespace tateti {

/// Whether it was checked as Ta-te-ti, but seems to be written for the game in which nothing slides.
bool may_be_tic_tac_toe(const FileVerdict& file);

}  // namespace tateti
