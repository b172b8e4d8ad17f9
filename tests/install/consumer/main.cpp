#include <iostream>
#include <tateti/report.hpp>
#include <tateti/verify.hpp>

int main() {
  const tateti::Source source("list", "Rules: tic-tac-toe\n1. Win\n2. Block\n3. Play anywhere\n");
  const tateti::FileVerdict file = tateti::Verifier().verify(source);
  std::cout << tateti::render({file.rules->name, {file}});
  return tateti::passes(file) ? 0 : 1;
}
