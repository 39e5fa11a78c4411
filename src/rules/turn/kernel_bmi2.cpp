#include "rules/turn/kernel_builds.hpp"

namespace tercet::engine {

#ifdef TERCET_X86_64
#define TERCET_INSTANTIATE(Words) template Kernel<Words> kernel_on<Bmi2, Words>(Features);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE
#endif

}  // namespace tercet::engine
