// What large and costly files take. docs/limits.md explains the table.
#pragma once

namespace tercet::bench {

void print_size_costs();

}  // namespace tercet::bench
