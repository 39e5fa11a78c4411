#include "format/target_json.hpp"

namespace tercet::format {

double read_rate(Reader& reader, const Field& field) {
  const double rate = field.value->number;
  if (field.is(Json::Type::number) && rate >= 0 && rate <= 1) return rate;
  reader.mismatch(field, "a rate from 0 to 1, such as 0.4 for 40%");
  return 0;
}

Target read_target(Reader& reader, const Field& field) {
  if (!field.is(Json::Type::list)) {
    const double rate = read_rate(reader, field);
    return {rate, rate};
  }
  if (field.value->items.size() != 2) {
    reader.mismatch(field, "one rate or a range of two, such as 0.4 or [0.3, 0.5]");
    return {};
  }
  const std::size_t failures = reader.failures();
  const std::vector<Field> ends = reader.items(field, "");
  if (ends.empty()) return {};  // There is no room for more problems.
  const Target target{read_rate(reader, ends[0]), read_rate(reader, ends[1])};
  if (reader.failures() == failures && target.low > target.high)
    reader.fail(field, "Put the lower rate first.");
  return target;
}

Json target_json(Target target) {
  if (target.low == target.high) return target.low;
  Json range = Json::list();
  range.add(target.low);
  range.add(target.high);
  return range;
}

}  // namespace tercet::format
