#include "solver/dense/bit_matrix.hpp"

#include <sys/mman.h>

#include <new>

#include "solver/dense/tuning.hpp"

namespace tateti::dense {

bool wants_huge_pages(std::size_t lines) { return lines * sizeof(Bits) >= tuning::huge_page / 2; }

BitMatrix::BitMatrix(std::size_t rows, std::size_t panels) : rows_(rows) {
  const std::size_t wanted = rows * panels * sizeof(Bits);
  const std::size_t page = wants_huge_pages(rows * panels) ? tuning::huge_page : sizeof(Bits);
  const std::size_t bytes = (wanted + page - 1) / page * page;
  std::size_t room = bytes + page;
  void* start = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  memory_.reset(start, [room](void* mapped) { munmap(mapped, room); });
  lines_ = static_cast<Bits*>(std::align(page, bytes, start, room));
#ifdef MADV_HUGEPAGE
  if (page == tuning::huge_page) madvise(lines_, bytes, MADV_HUGEPAGE);
#endif
}

BitMatrix BitMatrix::reshaped(std::size_t rows) const {
  BitMatrix view = *this;
  view.rows_ = rows;
  return view;
}

}  // namespace tateti::dense
