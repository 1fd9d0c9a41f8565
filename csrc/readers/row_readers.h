// Every row reader, by the name of its kernel. qconvert/verifier/gemm.py has their sizes.
#pragma once
#include "bitsandbytes.h"
#include "gguf.h"
#include "gguf_k.h"
#include "marlin_floats.h"
#include "plain_rows.h"

#define QCONVERT_ROW_READERS(EACH)      \
  EACH(fp8_rows, Fp8Rows)               \
  EACH(fp4_rows, Fp4Rows)               \
  EACH(int8_rows, Int8Rows)             \
  EACH(fp8_swizzled, Swizzled<Fp8Rows>) \
  EACH(fp4_swizzled, Swizzled<Fp4Rows>) \
  EACH(bitsandbytes, BitsAndBytes)      \
  EACH(marlin_fp8, MarlinFp8)           \
  EACH(marlin_fp4, MarlinFp4)           \
  EACH(gguf_q4_0, Q4_0)                 \
  EACH(gguf_q4_1, Q4_1)                 \
  EACH(gguf_q5_0, Q5_0)                 \
  EACH(gguf_q8_0, Q8_0)                 \
  EACH(gguf_q2_k, Q2_K)                 \
  EACH(gguf_q3_k, Q3_K)                 \
  EACH(gguf_q4_k, Q4_K)                 \
  EACH(gguf_q5_k, Q5_K)                 \
  EACH(gguf_q6_k, Q6_K)                 \
  EACH(gguf_mxfp4, GgufMxfp4)
