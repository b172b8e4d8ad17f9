tateti_library(scripted
  load.cpp meaning.cpp process.cpp program_strategy.cpp script_strategy.cpp strategy.cpp table_strategy.cpp
  tactics.cpp verify.cpp
  read/actions.cpp read/clauses.cpp read/condition_words.cpp read/conditions.cpp read/delimited_records.cpp
  read/encoding.cpp read/headings.cpp read/json_records.cpp read/layout.cpp read/lexer.cpp read/lines.cpp
  read/naming.cpp read/nesting.cpp read/pairing.cpp read/parts.cpp read/preamble.cpp read/scanner.cpp
  read/script_reader.cpp read/source.cpp
  read/table_columns.cpp read/table_fields.cpp read/table_grid.cpp read/table_reader.cpp
  read/tree_builder.cpp read/vocabulary.cpp
  check/coverage.cpp check/excerpt_play.cpp check/faults.cpp check/findings.cpp check/lint_findings.cpp check/mirrors.cpp
  check/play_graph.cpp check/play_map.cpp check/prospects.cpp check/scenes.cpp check/survey.cpp
  check/typo_finding.cpp
  mend/baseline.cpp mend/candidates.cpp mend/compare.cpp mend/complete.cpp mend/cures.cpp mend/fix.cpp
  mend/partings.cpp mend/perfect_rules.cpp mend/proof.cpp mend/scribe.cpp mend/script_edits.cpp
  mend/surgery.cpp mend/table_writers.cpp mend/tabulate.cpp)
target_link_libraries(tateti_scripted PUBLIC tateti::solver PRIVATE
  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  Iconv::Iconv $<BUILD_INTERFACE:${UTF8PROC_LIBRARY}> $<INSTALL_INTERFACE:tateti::utf8proc>)
target_include_directories(tateti_scripted SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
