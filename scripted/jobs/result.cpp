#include "scripted/jobs/result.hpp"

#include <algorithm>

#include "scripted/jobs/problems.hpp"

namespace tateti {
namespace {

template <class Predicate>
bool any_finding(const FileVerdict& file, std::optional<Side> side, Predicate holds) {
  const auto counts = [&](const Finding& finding) {
    return (!side || finding.side != other(*side)) && holds(finding);
  };
  return std::ranges::any_of(file.findings, counts) || std::ranges::any_of(file.accepted_findings, counts);
}

bool is_unread(const Finding& finding) { return weigh(finding) == CheckResult::not_checked; }

}  // namespace

bool is_timeout(const Finding& finding) {
  return problems::program_silent.matches(finding.reason) ||
         problems::program_too_slow.matches(finding.reason);
}

CheckResult weigh(const Finding& finding) {
  // A regression is an error only beside a baseline, which has no say in the result.
  if (finding.severity != Severity::error || finding.code == Code::regression) return CheckResult::sound;
  if (problems::program_raised.matches(finding.reason)) return CheckResult::faulty;
  const bool was_not_read =
      finding.code == Code::unreadable || (finding.code == Code::cut_off && !finding.scene);
  return was_not_read ? CheckResult::not_checked : CheckResult::faulty;
}

CheckResult weigh(const FileVerdict& file, std::optional<Side> side) {
  if (file.failure) return CheckResult::not_checked;
  // A row whose board was not read stops no game, but it may be the very row that a game lacks.
  const bool lost_a_row = file.form == Form::table && any_finding(file, side, [](const Finding& finding) {
                            return finding.code == Code::unreadable && !finding.side;
                          });
  if (any_finding(file, side, [&](const Finding& finding) {
        const bool lacks_row = finding.scene && finding.scene->shows == Code::unhandled_reply;
        return weigh(finding) == CheckResult::faulty && !(lost_a_row && lacks_row);
      }))
    return CheckResult::faulty;
  const auto any_part = [&](auto holds) {
    return std::ranges::any_of(
        file.parts, [&](const PartVerdict& part) { return (!side || part.side == side) && holds(part); });
  };
  if (any_finding(file, side, is_unread) ||
      any_part([](const PartVerdict& part) { return !part.complete || !part.all_asked; }))
    return CheckResult::not_checked;
  if (!any_part([](const PartVerdict& part) { return !part.sound; })) return CheckResult::sound;
  // A line that spoils the games of both sides is one finding, which names only one of them.
  return any_finding(file, {}, is_unread) ? CheckResult::not_checked : CheckResult::faulty;
}

CheckResult weigh_variant(const FileVerdict& file, const PartVerdict& there) {
  if (weigh(file, there.side) == CheckResult::not_checked && any_finding(file, {}, is_unread))
    return CheckResult::not_checked;
  if (there.goes_wrong) return CheckResult::faulty;
  return there.sound && !any_finding(file, there.side, is_unread) ? CheckResult::sound
                                                                  : CheckResult::not_checked;
}

bool is_exhaustive(const FileVerdict& file) {
  return file.complete() && file.all_asked() && file.proved && !any_finding(file, {}, is_unread);
}

}  // namespace tateti
