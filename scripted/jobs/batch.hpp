// Many files at once, as a class hands them in.
#pragma once

#include "tateti/verify.hpp"

namespace tateti {

/// Calls `task` with each number below `count`, on as many threads as the options allow.
void in_parallel(const VerifyOptions& options, std::size_t count,
                 const std::function<void(std::size_t)>& task);

/// A verdict for each, in order; one that cannot be checked has a `failure`. Only the first `most_mapped`
/// keep their maps of play.
std::vector<FileVerdict> verify_each(Verifier& verifier, std::span<const std::string> paths,
                                     std::size_t most_mapped);

}  // namespace tateti
