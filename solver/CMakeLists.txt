include(embed.cmake)

tateti_library(solver
  audit.cpp built_in.cpp excerpt_graph.cpp team.cpp geometry.cpp moves.cpp notation.cpp retrograde.cpp rules_file.cpp solution.cpp solve.cpp
  spelling.cpp state_graph.cpp symmetry.cpp)
target_link_libraries(tateti_solver PRIVATE $<BUILD_INTERFACE:Boost::headers> tomlplusplus::tomlplusplus Threads::Threads)

# `tateti rules` lists the games in this order.
set(games tateti tateti-no-centre tateti-orthogonal tateti-king tateti-free tic-tac-toe)
list(TRANSFORM games REPLACE ".+" "games/\\0.toml")
tateti_embed(tateti_solver game_files ${games})
