// The functions of the WebAssembly module, which browser/core.js calls. Both ways, the bytes are MessagePack.
#include <cstdio>
#include <utility>

#include "report/workbench/workbench.hpp"

namespace {

std::string message;

}  // namespace

/// Where to write a request of that size.
extern "C" char* request_room(std::size_t size) {
  message.resize(size);
  return message.data();
}

/// Answers it, and returns the answer's size. Progress goes to standard output, a line at a time.
extern "C" std::size_t answer_request() {
  using tateti::Json;
  static tateti::workbench::Verifiers verifiers;
  const auto tell = [](const std::string& line) { std::puts(line.c_str()); };
  const Json request = Json::from_msgpack(std::exchange(message, {}));
  Json::to_msgpack(tateti::workbench::answer(request, verifiers, tell), message);
  return message.size();
}

extern "C" const char* answer_bytes() { return message.data(); }
