// The loop of the SIMD kernel in C, for the compiler to vectorize. It reads a byte for each slot, 1 for a match, and
// prints the best time of one pass in milliseconds.
#define _POSIX_C_SOURCE 199309L
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define MAX_SLOTS (1 << 18)
#define DT (1.0f / 64)
#define PASSES 20

// The padding keeps the columns from sharing cache sets.
typedef struct { _Alignas(64) float at[MAX_SLOTS + 80]; } Column;
static Column x, y, vx, vy;
static uint32_t bits[MAX_SLOTS / 32], lanes[32];
static unsigned char matches[MAX_SLOTS];

static inline float choose(uint32_t mask, float yes, float no) {
  uint32_t a, b;
  memcpy(&a, &yes, 4);
  memcpy(&b, &no, 4);
  a = (a & mask) | (b & ~mask);
  memcpy(&yes, &a, 4);
  return yes;
}

__attribute__((noinline)) static void move(size_t words) {
  for (size_t w = 0; w < words; w++) {
    const uint32_t word = bits[w];
    float *px = x.at + w * 32, *py = y.at + w * 32;
    const float *pvx = vx.at + w * 32, *pvy = vy.at + w * 32;
    if (word == UINT32_MAX) {
      for (int i = 0; i < 32; i++) {
        px[i] += pvx[i] * DT;
        py[i] += pvy[i] * DT;
      }
    } else if (word != 0) {
      for (int i = 0; i < 32; i++) {
        const uint32_t mask = -(uint32_t)((word & lanes[i]) != 0);
        px[i] = choose(mask, px[i] + pvx[i] * DT, px[i]);
        py[i] = choose(mask, py[i] + pvy[i] * DT, py[i]);
      }
    }
  }
}

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(void) {
  const int slots = (int)fread(matches, 1, MAX_SLOTS, stdin);
  for (int i = 0; i < 32; i++) lanes[i] = 1u << i;
  for (int slot = 0; slot < slots; slot++) {
    bits[slot / 32] |= (uint32_t)matches[slot] << (slot % 32);
    vx.at[slot] = slot % 7 - 3;
    vy.at[slot] = slot % 5 + 1;
  }

  double best = 1e9;
  int passes = 0;
  for (const double end = now_ms() + 50; now_ms() < end; passes += PASSES) {
    const double start = now_ms();
    for (int i = 0; i < PASSES; i++) move((slots + 31) / 32);
    const double each = (now_ms() - start) / PASSES;
    if (each < best) best = each;
  }

  for (int slot = 0; slot < slots; slot++) {
    const float time = matches[slot] * passes * DT;
    if (x.at[slot] != vx.at[slot] * time || y.at[slot] != vy.at[slot] * time) {
      fprintf(stderr, "C is wrong in slot %d.\n", slot);
      return 1;
    }
  }
  printf("%.6f\n", best);
}
