#include "scripted/jobs/export.hpp"

#include "scripted/jobs/problems.hpp"
#include "scripted/jobs/tabulate.hpp"

namespace tateti {

Exported export_table(const LoadedFile& file, TableFormat format) {
  const Tabulation table = tabulate(*file.subject);
  if (table.conflict) return {.conflict = table.conflict};
  if (table.rows.empty()) fail(problems::export_no_moves());
  const Rules& rules = file.solution.rules();
  return {.text = format == TableFormat::c_header ? table_c_header(rules, table.rows)
                                                  : table_csv(rules, table.rows),
          .gaps = table.gaps};
}

}  // namespace tateti
