// Python bindings: argument checks, threads and the choice of instruction set.
#include <fcntl.h>
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>
#include <sys/uio.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <numeric>
#include <stdexcept>
#include <thread>

#include "cpu/engine.h"

#ifdef __linux__
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

namespace nb = nanobind;

namespace qconvert {
namespace {

template <class T>
using Array = nb::ndarray<T, nb::c_contig, nb::device::cpu>;

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

std::vector<std::string> instruction_sets() {
#ifdef QCONVERT_HAS_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi2"))
    return {"avx2", "portable"};
#endif
  return {"portable"};
}

bool use_avx2 = false;

void use_instruction_set(const std::string& name) {
  const auto known = instruction_sets();
  require(std::count(known.begin(), known.end(), name), "this CPU lacks that instruction set");
  use_avx2 = name == "avx2";
}

#ifdef QCONVERT_HAS_AVX2
#define ENGINE(function) (use_avx2 ? avx2::function : portable::function)
#else
#define ENGINE(function) portable::function
#endif

// Calls work(begin, end) on up to `threads` shares of [0, count), one of them on this thread.
template <class Work>
void in_parallel(size_t count, size_t threads, Work work) {
  threads = std::max<size_t>(1, std::min(threads, count));
  std::vector<std::thread> others;
  for (size_t t = 1; t < threads; ++t)
    others.emplace_back(work, count * t / threads, count * (t + 1) / threads);
  work(0, count / threads);
  for (auto& other : others) other.join();
}

i64 largest_offset(const i64* offsets, size_t count) {
  if (count == 0) return 0;
  const auto [low, high] = std::minmax_element(offsets, offsets + count);
  require(*low >= 0, "negative offset");
  return *high;
}

Fields checked_fields(const u8* packed, size_t bytes, u32 bits, const Array<const i64>& rows,
                      const Array<const i64>& cols, i64 next_word, size_t values) {
  require(bits >= 1 && bits <= 8 && next_word >= 1, "bad field width");
  require(values == rows.size() * cols.size(), "values do not match the offsets");
  const i64 last =
      largest_offset(rows.data(), rows.size()) + largest_offset(cols.data(), cols.size());
  require(values == 0 || last + bits <= i64(bytes / 4 * 32), "offsets leave the packed words");
  return {reinterpret_cast<u32*>(const_cast<u8*>(packed)),
          rows.data(),
          cols.data(),
          u32(rows.size()),
          u32(cols.size()),
          bits,
          next_word};
}

void read_fields(Array<const u8> packed, u32 bits, Array<const i64> rows, Array<const i64> cols,
                 i64 next_word, Array<u8> values) {
  const Fields fields =
      checked_fields(packed.data(), packed.size(), bits, rows, cols, next_word, values.size());
  nb::gil_scoped_release release;
  ENGINE(read_fields)(fields, values.data());
}

void write_fields(Array<u8> packed, u32 bits, Array<const i64> rows, Array<const i64> cols,
                  i64 next_word, Array<const u8> values) {
  const Fields fields =
      checked_fields(packed.data(), packed.size(), bits, rows, cols, next_word, values.size());
  nb::gil_scoped_release release;
  ENGINE(write_fields)(fields, values.data());
}

void narrow_fields(Array<const u8> values, u32 bits, Array<u8> packed) {
  require(bits >= 1 && bits <= 8 && values.size() % 8 == 0, "bad field width or count");
  require(packed.size() >= values.size() / 8 * bits, "the fields leave the packed words");
  nb::gil_scoped_release release;
  ENGINE(narrow_fields)(values.data(), bits, packed.data(), values.size());
}

void dequantize(Array<const u8> codes, Array<const u8> zeros, Array<const float> scales,
                Array<const int> row_groups, Array<float> weights) {
  const size_t k = row_groups.size(), n = k ? codes.size() / k : 0;
  require(codes.size() == k * n && weights.size() == k * n && zeros.size() == scales.size(),
          "the layer's arrays differ in size");
  for (size_t row = 0; row < k; ++row)
    require((size_t(u32(row_groups.data()[row])) + 1) * n <= zeros.size(), "no such group");
  nb::gil_scoped_release release;
  ENGINE(dequantize)(
      {codes.data(), zeros.data(), scales.data(), row_groups.data(), weights.data(), k, n});
}

using SweepTables = std::tuple<Array<const i64>, Array<const i64>, Array<const u8>>;

i64 reach(const i64* offsets, u32 batches) {
  return largest_offset(offsets, 8) + largest_offset(offsets + 8, batches) + kVectorBytes;
}

void permute(Array<const u8> source, Array<u8> target, Array<const i64> source_tiles,
             Array<const i64> target_tiles, Array<const i64> lines, std::vector<SweepTables> tables,
             size_t threads) {
  const size_t tiles = source_tiles.size();
  require(tiles && tiles == target_tiles.size() && !tables.empty(), "empty permutation");
  std::vector<Sweep> sweeps;
  i64 scratch_bytes = 0;
  for (const auto& [from, to, chains] : tables) {
    require(from.size() > 8 && from.size() == to.size() && chains.size() == sizeof(Sweep::chains),
            "malformed sweep");
    Sweep& sweep = sweeps.emplace_back(Sweep{from.data(), to.data(), u32(from.size() - 8), {}});
    std::memcpy(sweep.chains, chains.data(), sizeof sweep.chains);
    if (sweeps.size() > 1)
      scratch_bytes = std::max(scratch_bytes, reach(sweep.from, sweep.batches));
  }
  const u32 batches = sweeps[0].batches;
  require(lines.size() * 64 == batches * 8 * kVectorBytes, "lines do not cover a tile");
  require(largest_offset(source_tiles.data(), tiles) + reach(sweeps[0].from, batches) <=
                  i64(source.size()) &&
              largest_offset(target_tiles.data(), tiles) + reach(sweeps.back().to, batches) <=
                  i64(target.size()),
          "tiles leave the packed words");

  // Streaming stores spare reading the target, which pays once it has outgrown the cache.
  const bool bypass_cache = target.size() >= (8 << 20) && uintptr_t(target.data()) % 64 == 0;
  nb::gil_scoped_release release;
  in_parallel(tiles, threads, [&](size_t begin, size_t end) {
    std::vector<u8> storage(scratch_bytes + 64);
    u8* scratch = storage.data() + -uintptr_t(storage.data()) % 64;
    for (size_t t = begin; t < end; ++t) {
      const Tile tile = {source.data() + source_tiles.data()[t],
                         source.data() + source_tiles.data()[std::min(t + 1, end - 1)],
                         lines.data(),
                         target.data() + target_tiles.data()[t],
                         scratch,
                         bypass_cache};
      ENGINE(permute_tile)(tile, sweeps.data(), sweeps.size());
    }
    std::atomic_thread_fence(std::memory_order_seq_cst);  // Drains the streaming stores.
  });
}

void gemm(const std::string& kernel, nb::bytes operands, Array<const float> x, Array<double> y) {
  Operands op;
  require(operands.size() == sizeof op, "malformed operands");
  std::memcpy(&op, operands.data(), sizeof op);
  require(x.ndim() == 2 && x.shape(0) % 2 == 0 && x.shape(1) == op.k, "x must be [even M, K]");
  require(y.size() == x.shape(0) * op.n, "y must be [M, N]");

  nb::gil_scoped_release release;
  if (ENGINE(row_gemm)(kernel.c_str(), op, x.data(), x.shape(0), y.data())) return;
  std::vector<u32> order(op.k);
  std::iota(order.begin(), order.end(), 0);
  if (op.g_idx && !std::is_sorted(op.g_idx, op.g_idx + op.k))
    std::stable_sort(order.begin(), order.end(),
                     [&](u32 a, u32 b) { return op.g_idx[a] < op.g_idx[b]; });
  for (size_t m = 0; m < x.shape(0); m += 2)
    require(
        ENGINE(gemm)(kernel.c_str(), op, order.data(), x.data() + m * op.k, y.data() + m * op.n),
        "no such kernel at this bit width");
}

void encode(Array<const float> weights, u32 group_size, Array<const float> candidates,
            Array<float> choices, Array<u8> codes) {
  require(weights.ndim() == 2 && candidates.ndim() == 4 && group_size > 0, "malformed encoding");
  const u32 k = weights.shape(0), n = weights.shape(1), count = candidates.shape(1);
  const size_t parameters = size_t((k + group_size - 1) / group_size) * n;
  require(count > 0 && candidates.size() == 4 * count * parameters &&
              choices.size() == parameters && codes.size() == weights.size(),
          "the encoding's arrays differ in size");
  nb::gil_scoped_release release;
  ENGINE(encode)(
      {weights.data(), candidates.data(), choices.data(), codes.data(), k, n, group_size, count});
}

// `ranges` is [2, G, N]: each group's least weight so far, and its greatest.
void widen_ranges(Array<const float> weights, u32 group_size, Array<float> ranges) {
  require(weights.ndim() == 2 && group_size > 0, "malformed groups");
  const size_t k = weights.shape(0), n = weights.shape(1), plane = ranges.size() / 2;
  require(plane == (k + group_size - 1) / group_size * n, "the ranges do not fit the weights");
  nb::gil_scoped_release release;
  for (size_t row = 0; row < k; ++row) {
    const float* __restrict values = weights.data() + row * n;
    float* __restrict low = ranges.data() + row / group_size * n;
    float* __restrict high = low + plane;
    for (size_t i = 0; i < n; ++i) {
      low[i] = values[i] < low[i] ? values[i] : low[i];
      high[i] = values[i] > high[i] ? values[i] : high[i];
    }
  }
}

bool same_bytes(Array<const u8> first, Array<const u8> second) {
  nb::gil_scoped_release release;
  return first.size() == second.size() && !std::memcmp(first.data(), second.data(), first.size());
}

// Takes a FloatType, if it is among those allowed and `bytes` hold `count` codes of it.
FloatType checked_type(u32 type, std::initializer_list<u32> allowed, size_t bytes, size_t count) {
  require(std::count(allowed.begin(), allowed.end(), type), "no such float type here");
  require(bytes == count * item_bytes(FloatType(type)), "the arrays of floats differ in size");
  return FloatType(type);
}

void round_floats(Array<const float> values, u32 type, Array<u8> codes) {
  const FloatType to = checked_type(type, {kFloat16, kBFloat16}, codes.size(), values.size());
  nb::gil_scoped_release release;
  ENGINE(round_floats)(values.data(), to, codes.data(), values.size());
}

void widen_floats(Array<const u8> codes, u32 type, Array<float> values) {
  const FloatType from = checked_type(type, {kFloat16, kBFloat16, kFloat32, kE4M3, kE8M0},
                                      codes.size(), values.size());
  nb::gil_scoped_release release;
  ENGINE(widen_floats)(codes.data(), from, values.data(), values.size());
}

using Squares = nb::ndarray<double, nb::shape<2>, nb::c_contig, nb::device::cpu>;

void add_squares(Array<const float> expected, Array<const u8> found, u32 type, Squares squares) {
  const FloatType from =
      checked_type(type, {kFloat16, kBFloat16, kFloat32}, found.size(), expected.size());
  nb::gil_scoped_release release;
  ENGINE(add_squares)(expected.data(), found.data(), from, expected.size(), squares.data());
}

// `by_group` is [N, G] and `by_input` is [N, K].
template <class Packed, class ByGroup, class ByInput>
Rows checked_rows(const Packed& codes, u32 bits, u32 group_size, const ByGroup& by_group,
                  const ByInput& by_input) {
  require(by_input.ndim() >= 2 && group_size > 0 && (bits == 4 || bits == 8), "malformed rows");
  const size_t n = by_input.shape(0), k = by_input.shape(1);
  require(k * bits % 8 == 0 && codes.size() == n * k * bits / 8 &&
              by_group.size() == n * ((k + group_size - 1) / group_size),
          "the rows' arrays differ in size");
  return {const_cast<u8*>(codes.data()), n, k, bits, group_size};
}

// `weights` is [N, K, the bytes of a float].
void dequantize_rows(Array<const u8> codes, u32 bits, u32 group_size, Array<const float> scales,
                     u32 type, Array<u8> weights, std::optional<Squares> squares) {
  const Rows rows = checked_rows(codes, bits, group_size, scales, weights);
  const FloatType to =
      checked_type(type, {kFloat16, kBFloat16, kFloat32}, weights.size(), rows.n * rows.k);
  nb::gil_scoped_release release;
  ENGINE(dequantize_rows)(rows, scales.data(), to, weights.data(),
                          squares ? squares->data() : nullptr);
}

void encode_rows(Array<const float> weights, u32 bits, u32 group_size,
                 Array<const float> candidates, Array<u8> choices, Array<u8> codes) {
  const Rows rows = checked_rows(codes, bits, group_size, choices, weights);
  const size_t count = candidates.ndim() == 3 ? candidates.shape(0) : 0;
  require(count >= 1 && count <= 256 && candidates.size() == count * choices.size(),
          "malformed candidates");
  nb::gil_scoped_release release;
  ENGINE(encode_rows)(rows, weights.data(), candidates.data(), count, choices.data());
}

void translate(Array<const u8> codes, u32 group_size, Array<const u8> tables, Array<const u8> which,
               Array<u8> bytes) {
  const Rows rows = checked_rows(codes, 4, group_size, which, bytes);
  require(group_size % 16 == 0 && rows.k % group_size == 0, "groups must be whole, in steps of 16");
  require(tables.size() == 256 * 16, "every byte must name a table");
  nb::gil_scoped_release release;
  ENGINE(translate)(rows, reinterpret_cast<const u8(*)[16]>(tables.data()), which.data(),
                    bytes.data());
}

void fill_blocks(Array<const u8> codes, u32 bits, Array<u8> blocks) {
  require(blocks.ndim() == 2 && (bits == 4 || bits == 5 || bits == 8), "malformed blocks");
  const size_t count = blocks.shape(0), block_bytes = blocks.shape(1);
  require(block_bytes >= 4 * bits && codes.size() == count * (bits == 4 ? 16 : 32),
          "the codes do not fill the blocks");
  nb::gil_scoped_release release;
  ENGINE(fill_blocks)(codes.data(), bits, blocks.data(), block_bytes, count);
}

// Each is [rows, columns, the bytes of an item]. numpy copies a transpose several times slower.
void copy_matrix(nb::ndarray<const u8, nb::ndim<3>, nb::device::cpu> from,
                 nb::ndarray<u8, nb::ndim<3>, nb::device::cpu> to) {
  const size_t item_bytes = from.shape(2);
  for (size_t axis = 0; axis < 3; ++axis)
    require(from.shape(axis) == to.shape(axis), "the matrices differ in shape");
  const bool is_whole = from.stride(2) == 1 && to.stride(2) == 1;
  require(item_bytes == 1 || ((item_bytes == 2 || item_bytes == 4) && is_whole),
          "items are one byte, or two or four neighbours");
  nb::gil_scoped_release release;
  ENGINE(copy_matrix)({const_cast<u8*>(from.data()), from.stride(0), from.stride(1)},
                      {to.data(), to.stride(0), to.stride(1)}, from.shape(0), from.shape(1),
                      item_bytes);
}

// Reads out[i], whose rows may lie apart, from offsets[i]. Gives 0, errno, or -1 if the file ends.
int read_each(int fd, Array<const i64> offsets, nb::ndarray<u8, nb::ndim<3>, nb::device::cpu> out) {
  constexpr size_t kMostRows = 1024, kMostBytes = 1 << 30;  // In one call, on Linux and macOS.
  const size_t rows = out.shape(1), row_bytes = out.shape(2);
  require(offsets.size() == out.shape(0) && (row_bytes == 1 || out.stride(2) == 1) &&
              rows * row_bytes <= kMostBytes,
          "malformed reads");
  nb::gil_scoped_release release;
  iovec pieces[kMostRows];
  for (size_t i = 0; i < offsets.size(); ++i)
    for (size_t done = 0; done < rows * row_bytes;) {
      int count = 0;
      for (size_t at = done; at < rows * row_bytes && size_t(count) < kMostRows; ++count) {
        const size_t row = at / row_bytes, skipped = at % row_bytes;
        pieces[count] = {&out(i, row, skipped), row_bytes - skipped};
        at += row_bytes - skipped;
      }
      const ssize_t got = preadv(fd, pieces, count, offsets.data()[i] + done);
      if (got == 0) return -1;
      if (got < 0 && errno != EINTR) return errno;
      if (got > 0) done += got;
    }
  return 0;
}

// These two are hints: an error shows again in the write or fsync that follows. Python's
// posix_fallocate would instead write the whole file where the file system cannot preallocate.
bool preallocate([[maybe_unused]] int fd, [[maybe_unused]] i64 bytes) {
#ifdef __linux__
  nb::gil_scoped_release release;
  return fallocate(fd, 0, 0, bytes) == 0;
#else
  return false;
#endif
}

void start_writeback([[maybe_unused]] int fd, [[maybe_unused]] i64 offset,
                     [[maybe_unused]] i64 bytes) {
#ifdef __linux__
  nb::gil_scoped_release release;
  sync_file_range(fd, offset, bytes, SYNC_FILE_RANGE_WRITE);
#endif
}

bool is_in_memory([[maybe_unused]] int fd) {
#ifdef __linux__
  struct statfs status;
  return fstatfs(fd, &status) == 0 && status.f_type == TMPFS_MAGIC;
#else
  return false;
#endif
}

// numpy takes several times longer to say.
uintptr_t address(Array<const u8> bytes) { return uintptr_t(bytes.data()); }

}  // namespace
}  // namespace qconvert

NB_MODULE(_native, m) {
  using namespace qconvert;
  use_instruction_set(instruction_sets().front());
  m.def("instruction_sets", instruction_sets);
  m.def("use_instruction_set", use_instruction_set);
  m.def("read_fields", read_fields);
  m.def("write_fields", write_fields);
  m.def("narrow_fields", narrow_fields);
  m.def("dequantize", dequantize);
  m.def("permute", permute);
  m.def("gemm", gemm);
  m.def("encode", encode);
  m.def("widen_ranges", widen_ranges);
  m.def("same_bytes", same_bytes);
  m.def("round_floats", round_floats);
  m.def("widen_floats", widen_floats);
  m.def("add_squares", add_squares);
  m.def("dequantize_rows", dequantize_rows, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
        nb::arg(), nb::arg().none());
  m.def("encode_rows", encode_rows);
  m.def("translate", translate);
  m.def("fill_blocks", fill_blocks);
  m.def("copy_matrix", copy_matrix);
  m.def("address", address);
  m.def("read_each", read_each);
  m.def("is_in_memory", is_in_memory);
  m.def("preallocate", preallocate);
  m.def("start_writeback", start_writeback);
}
