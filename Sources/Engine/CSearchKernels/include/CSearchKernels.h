// What Swift cannot say: its SIMD types cannot turn a comparison into one bit for each lane, and it has no prefetch.
// These use Clang's portable vectors, so they become SSE2, NEON or plain code with no check of the processor.
#ifndef C_SEARCH_KERNELS_H
#define C_SEARCH_KERNELS_H

#include <stdint.h>

#pragma clang assume_nonnull begin

/// How many elements a kernel reads at once. That many must be readable past the end of its input.
enum { searchKernelWidth = 16 };

#define SEARCH_KERNEL static inline __attribute__((always_inline))

typedef uint8_t SearchKernelBytes __attribute__((ext_vector_type(searchKernelWidth), aligned(1)));
typedef uint16_t SearchKernelUnits __attribute__((ext_vector_type(searchKernelWidth), aligned(2)));
typedef _Bool SearchKernelLanes __attribute__((ext_vector_type(searchKernelWidth)));

#define SEARCH_KERNEL_BITS(comparison) \
    __builtin_bit_cast(uint16_t, __builtin_convertvector(comparison, SearchKernelLanes))

/// Bit `i` tells whether `units[i]` is from `low` to `low + span`. `count` is from 1 to 64.
SEARCH_KERNEL uint64_t searchKernelPositions(const uint16_t *units, intptr_t count, uint16_t low, uint16_t span) {
    uint64_t positions = SEARCH_KERNEL_BITS(*(const SearchKernelUnits *)units - low <= span);
#pragma clang loop unroll(disable)
    for (intptr_t at = searchKernelWidth; at < count; at += searchKernelWidth) {
        positions |= (uint64_t)SEARCH_KERNEL_BITS(*(const SearchKernelUnits *)(units + at) - low <= span) << at;
    }
    return positions & (UINT64_MAX >> (64 - count));
}

/// The same for bytes, each of which first has the bits of `set` set.
SEARCH_KERNEL uint64_t
searchKernelBytePositions(const uint8_t *bytes, intptr_t count, uint8_t set, uint8_t low, uint8_t span) {
    uint64_t positions = SEARCH_KERNEL_BITS((*(const SearchKernelBytes *)bytes | set) - low <= span);
    if (count > searchKernelWidth) {
        SearchKernelBytes second = *(const SearchKernelBytes *)(bytes + searchKernelWidth);
        positions |= (uint64_t)SEARCH_KERNEL_BITS((second | set) - low <= span) << searchKernelWidth;
    }
#pragma clang loop unroll(disable)
    for (intptr_t at = 2 * searchKernelWidth; at < count; at += searchKernelWidth) {
        positions |= (uint64_t)SEARCH_KERNEL_BITS((*(const SearchKernelBytes *)(bytes + at) | set) - low <= span) << at;
    }
    return positions & (UINT64_MAX >> (64 - count));
}

/// The same for a block of 64 bytes.
SEARCH_KERNEL uint64_t searchKernelBlockPositions(const uint8_t *bytes, uint8_t set, uint8_t low, uint8_t span) {
    uint64_t positions = 0;
#pragma clang loop unroll(full)
    for (int at = 0; at < 64; at += searchKernelWidth) {
        positions |= (uint64_t)SEARCH_KERNEL_BITS((*(const SearchKernelBytes *)(bytes + at) | set) - low <= span) << at;
    }
    return positions;
}

/// Which of a block of 64 units are greater than `most`.
SEARCH_KERNEL uint64_t searchKernelAbove(const uint16_t *units, uint16_t most) {
    uint64_t others = 0;
#pragma clang loop unroll(full)
    for (int at = 0; at < 64; at += searchKernelWidth) {
        others |= (uint64_t)SEARCH_KERNEL_BITS(*(const SearchKernelUnits *)(units + at) <= most) << at;
    }
    return ~others;
}

/// How often `byte` is in some vectors of bytes, of which there are at most 255.
SEARCH_KERNEL intptr_t searchKernelCount(const uint8_t *bytes, intptr_t vectorCount, uint8_t byte) {
    SearchKernelBytes counts = 0;
    for (intptr_t at = 0; at < vectorCount; at++) {
        counts -= (SearchKernelBytes)(((const SearchKernelBytes *)bytes)[at] == byte);
    }
    return __builtin_reduce_add(__builtin_convertvector(counts, SearchKernelUnits));
}

/// Those of a block's line `feeds`, or other ends of values, whose lines lack at most `mostAbsent` of some letters, which is at most two.
///
/// Each of the `letterCount` letters is small, and fills a vector of `letters`. A line has it in either case, or where
/// one of the 64 `marks` has the letter's bit, counted from the top. Its element of `carries` is 1 if the line that is
/// open where the block starts has had it, and is left ready for the next block.
SEARCH_KERNEL uint64_t searchKernelSieve(
    const uint8_t *bytes, const uint8_t *marks, uint64_t feeds, const uint8_t *letters, intptr_t letterCount,
    intptr_t mostAbsent, uint64_t *carries) {
    enum { vectorCount = 64 / searchKernelWidth };
    SearchKernelBytes text[vectorCount], marked[vectorCount];
    for (int at = 0; at < vectorCount; at++) {
        text[at] = ((const SearchKernelBytes *)bytes)[at] | 0x20;
        marked[at] = ((const SearchKernelBytes *)marks)[at];
    }
    uint64_t lackOne = 0, lackTwo = 0, lackThree = 0;
#pragma clang loop unroll(disable) vectorize(disable)
    for (intptr_t index = 0; index < letterCount; index++) {
        uint64_t seen = carries[index], sum;
        for (int at = 0; at < vectorCount; at++) {
            SearchKernelBytes same = (SearchKernelBytes)(text[at] == ((const SearchKernelBytes *)letters)[index]);
            seen |= (uint64_t)SEARCH_KERNEL_BITS((same | marked[at]) >= 0x80) << at * searchKernelWidth;
            marked[at] += marked[at];
        }
        // Adding carries each letter's bit through the rest of its line, up to the line feed.
        carries[index] = __builtin_add_overflow(~feeds, seen & ~feeds, &sum);
        uint64_t absent = ~(sum | seen);
        lackThree |= lackTwo & absent;
        lackTwo |= lackOne & absent;
        lackOne |= absent;
    }
    return feeds & ~(mostAbsent == 0 ? lackOne : mostAbsent == 1 ? lackTwo : lackThree);
}

/// Which of some letters the first `count` bytes of two vectors have, in either case: bit 0 stands for a. Each of the
/// `letterCount` letters is small, and fills a vector of `letters`.
SEARCH_KERNEL uint32_t
searchKernelLetters(const uint8_t *bytes, intptr_t count, const uint8_t *letters, intptr_t letterCount) {
    const SearchKernelBytes *text = (const SearchKernelBytes *)bytes;
    SearchKernelBytes lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    SearchKernelBytes first = (text[0] | 0x20) & (SearchKernelBytes)(lanes < (uint8_t)count);
    SearchKernelBytes second = (text[1] | 0x20) & (SearchKernelBytes)(lanes + 16 < (uint8_t)count);
    uint32_t present = 0;
#pragma clang loop unroll(disable) vectorize(disable)
    for (intptr_t index = 0; index < letterCount; index++) {
        SearchKernelBytes letter = ((const SearchKernelBytes *)letters)[index];
        uint32_t isThere = SEARCH_KERNEL_BITS((first == letter) | (second == letter)) != 0;
        present |= isThere << (letters[index * searchKernelWidth] - 'a');
    }
    return present;
}

/// Widens one vector of bytes to units: capitals become small letters, and all but letters and digits gain `symbolPage`
/// as their high byte. Returns how many come before the first that needs more care than that: a byte outside printable
/// ASCII, a grave accent, or a space after a space.
SEARCH_KERNEL intptr_t searchKernelFold(const uint8_t *source, uint16_t *units, uint8_t symbolPage, _Bool afterSpace) {
    SearchKernelBytes bytes = *(const SearchKernelBytes *)source;
    SearchKernelBytes isLetter = (SearchKernelBytes)((bytes | 0x20) - 'a' < 26);
    SearchKernelBytes isDigit = (SearchKernelBytes)(bytes - '0' < 10);
    SearchKernelUnits low = __builtin_convertvector(bytes | (isLetter & 0x20), SearchKernelUnits);
    SearchKernelUnits high = __builtin_convertvector(~(isLetter | isDigit) & symbolPage, SearchKernelUnits);
    *(SearchKernelUnits *)units = low | high << 8;
    uint32_t spaces = SEARCH_KERNEL_BITS(bytes == ' ');
    uint32_t others = SEARCH_KERNEL_BITS((bytes - ' ' > '~' - ' ') | (bytes == '`'));
    return __builtin_ctz(others | (spaces & (spaces << 1 | afterSpace)) | 1u << searchKernelWidth);
}

/// The same number, of which the optimiser then knows nothing. It would turn sums with a truth value into branches.
SEARCH_KERNEL intptr_t searchKernelConceal(intptr_t number) {
    __asm__("" : "+r"(number));
    return number;
}

/// Asks for memory that will be read soon.
SEARCH_KERNEL void searchKernelPrefetch(const void *address) { __builtin_prefetch(address); }

/// Reads and writes a word or a byte that other threads may be writing the same value to.
SEARCH_KERNEL uint64_t searchKernelLoad(const uint64_t *word) { return __atomic_load_n(word, __ATOMIC_RELAXED); }
SEARCH_KERNEL void searchKernelStore(uint64_t *word, uint64_t value) { __atomic_store_n(word, value, __ATOMIC_RELAXED); }
SEARCH_KERNEL uint8_t searchKernelLoadByte(const uint8_t *byte) { return __atomic_load_n(byte, __ATOMIC_RELAXED); }
SEARCH_KERNEL void searchKernelStoreByte(uint8_t *byte, uint8_t value) { __atomic_store_n(byte, value, __ATOMIC_RELAXED); }

// The table of the Chinese characters from U+4E00 to U+9FFF. It is constant, so it costs nothing until it is read.
extern const uint16_t searchHanSimplified[], searchHanReadingOffsets[];
extern const char searchHanReadingText[];

/// The simplified form of a character, which may be the character itself.
SEARCH_KERNEL uint16_t searchHanSimplify(uint16_t character) { return searchHanSimplified[character - 0x4E00]; }

/// The pinyin of a simplified character: its usual readings with spaces between them, then a bar and any rare ones.
SEARCH_KERNEL const uint8_t *searchHanReadings(uint16_t character) {
    return (const uint8_t *)searchHanReadingText + searchHanReadingOffsets[character - 0x4E00];
}

#pragma clang assume_nonnull end

#endif
