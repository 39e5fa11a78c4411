#include "rules/turn/kernel_builds.hpp"

namespace tercet::engine {

#ifdef TERCET_X86_64
template Kernel<1> kernel_on<Bmi2, 1>(Features);
template Kernel<2> kernel_on<Bmi2, 2>(Features);
template Kernel<4> kernel_on<Bmi2, 4>(Features);
#endif

}  // namespace tercet::engine
