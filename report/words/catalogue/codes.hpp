// What `explain` says of each finding code.
#pragma once

#include "report/words/catalogue/message.hpp"
#include "tateti/verdict.hpp"

namespace tateti {

struct CodeWording {
  Code code;
  Message<> title;
  Message<> meaning;  ///< in one line
  Message<> explanation;
  Message<> example;                    ///< a script that gets the finding
  std::optional<Message<>> baseline{};  ///< the script from which a baseline must be written for that
};

/// In the order of `Code`.
std::span<const CodeWording> code_wordings();

namespace msg {

/// What `unreadable` is called in a program, whose text is not at issue.
inline constexpr Message<> title_no_answer{"No move given", "No da una jugada"};

inline constexpr Message<Text> explain_more{"`tateti explain {0}` shows an example.",
                                            "`tateti explain {0}` muestra un ejemplo."};
inline constexpr Message<> explain_example{"For example, this strategy:", "Por ejemplo, esta estrategia:"};
inline constexpr Message<> explain_baseline{"against a baseline of this one:",
                                            "frente a una línea de base de esta otra:"};
inline constexpr Message<> explain_gets{"gets this finding:", "recibe este hallazgo:"};
inline constexpr Message<> explain_file{"example.txt", "ejemplo.txt"};

}  // namespace msg

}  // namespace tateti
