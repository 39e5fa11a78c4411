// Writes any change of a design into the author's own text.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "format/file_formats.hpp"
#include "tercet/level.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// Fails if the text has a mistake of form, such as an unknown key or token. A design with errors
// that only `Level::create` finds is read, so that an editor can show it and mend it.
Result<LevelDesign> read_design(std::string_view text, const LevelFiles& files = {},
                                const FileFormat& format = level_format);

// `text`, changed as little as it takes to say `design`: comments, layout, the order of keys and
// the spelling of unchanged values stay. A version that the text states is raised if the design
// needs that, and never lowered. Fails unless `read_design` takes both. What is inherited is
// repeated in the text only where the design differs from it.
Result<std::string> revise_level(std::string_view text, const LevelDesign& design,
                                 const LevelFiles& files = {},
                                 const FileFormat& format = level_format);

// `text` with the moves, goal counts and stars of `tuned`, whose goals are those of the text. The
// design of a `Level` is no stand-in for the text's own: it may lack pieces that it cannot meet.
Result<std::string> revise_tuning(std::string_view text, const LevelDesign& tuned,
                                  const LevelFiles& files = {});

// Any JSON object, changed wherever `after` differs from `before`, in the same way. `before` is
// what the text says, though a value may be spelled in another way.
std::string revise_json(std::string_view text, const Json& before, const Json& after);

// The text of a level that loads, with other paths in its `extends`.
std::string revise_extends(std::string_view text,
                           const std::function<std::string(std::string_view)>& new_path);

}  // namespace tercet::format
