include(embed.cmake)

tateti_library(solver
  audit.cpp built_in.cpp excerpt_graph.cpp geometry.cpp memory.cpp moves.cpp notation.cpp retrograde.cpp
  rules_file.cpp solution.cpp solve.cpp spelling.cpp state_graph.cpp symmetry.cpp team.cpp
  dense/bit_matrix.cpp dense/dense_solution.cpp dense/engine.cpp dense/kernels.cpp dense/layers.cpp
  dense/plan.cpp dense/subsets.cpp)
target_link_libraries(tateti_solver PRIVATE
  $<BUILD_INTERFACE:Boost::headers> tomlplusplus::tomlplusplus Threads::Threads)
# No function that passes a vector by value is visible outside this file, so its calling convention is no matter.
set_source_files_properties(dense/kernels.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)

# `tateti rules` lists the games in this order.
set(games
  tateti tateti-no-centre tateti-orthogonal tateti-king tateti-free tic-tac-toe
  achi nine-holes tant-fant shisima rota teeko teeko-advanced)
list(TRANSFORM games REPLACE ".+" "games/\\0.toml")
tateti_embed(tateti_solver game_files ${games})
