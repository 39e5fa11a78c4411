#include "rules/turn/kernel_builds.hpp"

namespace tercet::engine {

#define TERCET_INSTANTIATE(Words) template Kernel<Words> kernel_on<Portable, Words>(Features);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
