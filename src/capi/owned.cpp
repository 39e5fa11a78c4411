#include "capi/owned.hpp"

#include <array>

#include "format/report_json.hpp"

namespace tercet::capi {

tercet_error* give_error(std::span<const Problem> problems) {
  return give([&](Owner& owner) {
    return tercet_error{.message = owner.text(format::describe(problems.front())),
                        .json = owner.json(format::problems_json(problems))};
  });
}

tercet_text* give_text(std::string text) {
  return give([&](Owner& owner) {
    const std::string* kept = owner.keep(std::move(text));
    return tercet_text{kept->c_str(), kept->size()};
  });
}

tercet_level* give_level(Level level) {
  return give([&](Owner& owner) { return tercet_level{owner.keep(std::move(level))}; });
}

tercet_error* require(std::initializer_list<Argument> arguments) {
  for (const auto [name, pointer] : arguments)
    if (!pointer) return give_error(std::array{Problem{std::string(name) + " is NULL."}});
  return nullptr;
}

}  // namespace tercet::capi

const char* tercet_version() { return TERCET_VERSION; }

void tercet_free(void* object) {
  using tercet::capi::Owner;
  if (!object) return;
  void* const block = static_cast<char*>(object) - tercet::capi::owner_distance;
  delete *static_cast<Owner**>(block);
}
