#include "rules/turn/kernel_builds.hpp"

namespace tercet::engine {

template Kernel<1> kernel_on<Portable, 1>(Features);
template Kernel<2> kernel_on<Portable, 2>(Features);
template Kernel<4> kernel_on<Portable, 4>(Features);

}  // namespace tercet::engine
