// What a report on many levels takes. docs/limits.md has the figures.
#pragma once

namespace tercet::bench {

void print_report_costs();

}  // namespace tercet::bench
