#include "import/import.hpp"

#include <algorithm>
#include <set>

#include "format/whole_file.hpp"
#include "import/formats.hpp"
#include "import/level_keys.hpp"
#include "import/limits.hpp"
#include "import/mapping_draft.hpp"
#include "import/painter.hpp"
#include "import/text.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::importing {
namespace {

std::string stem_of(const std::string& path) {
  const std::string name = path.substr(path.find_last_of("/\\") + 1);
  const std::string stem = name.substr(0, name.rfind('.'));
  return stem.empty() || stem.starts_with('.') ? "level" : stem;
}

// A level on its way from a drawing to a text.
struct Work {
  const Source& source;
  const Drawing& drawing;
  LevelKeys keys;
  std::optional<Canvas> canvas{};

  // Moves a problem from the level's text, which nobody has seen, to where its cause was written.
  Problem traced(Problem problem) const {
    if (!problem.file.empty()) return problem;
    const std::string key = problem.key.substr(0, problem.key.find_first_of(".["));
    const std::optional<Plane> plane = plane_named(key);
    const Location drawn =
        plane && problem.cell ? canvas->origin(*plane, *problem.cell) : Location{};
    const Problem level = source.problem_at(drawn.line > 0 ? drawn : drawing.location, "");
    const Problem& origin = keys.origin(key) ? *keys.origin(key) : level;
    // The mapping's goals may suit one board and not another.
    if (origin.file != level.file && key != "extends")
      problem.message +=
          " This is in the level at " + level.file + ':' + std::to_string(level.line) + '.';
    problem.file = origin.file;
    problem.line = origin.line;
    problem.column = origin.column;
    return problem;
  }
};

class Importer {
 public:
  enum class Aim : std::uint8_t { levels, survey };

  Importer(const Mapping& mapping, const Host& host, Aim aim)
      : mapping_(mapping), host_(host), aim_(aim) {}

  // False if a file could not be read at all.
  bool run(const ImportRequest& request) {
    std::size_t bytes = 0;
    for (const SourceFile& file : request.files) {
      bytes += std::min(file.text.size(), max_source_bytes);
      if (bytes > max_total_bytes)
        stop(file, "With this one, the files have more bytes", max_total_bytes);
      if (stopped_) break;
      read_file(file, request);
    }
    return readable_;
  }

  Findings findings;
  std::vector<ImportedLevel> levels;
  std::vector<Problem> reading_errors;

 private:
  void refuse(const Problem& problem) {
    readable_ = false;
    findings.fail(problem);
    if (reading_errors.size() < max_problems) reading_errors.push_back(problem);
  }

  void stop(const SourceFile& file, const std::string& what, std::size_t limit) {
    refuse(
        {.message = what + " than the limit of " + std::to_string(limit) + ".", .file = file.name});
    stopped_ = true;
  }

  void read_file(const SourceFile& file, const ImportRequest& request) {
    Source source(file, host_);
    const Result<LevelDesign>& shared = vocabulary(LevelKeys(mapping_));
    const LevelDesign design = shared ? *shared : LevelDesign{};
    read_any_format(source, file.text, mapping_, Legend(mapping_, design, findings));
    if (source.failed()) {
      refuse(*source.problem());
      return;
    }
    for (const Problem& warning : source.warnings()) findings.warn(warning);
    drawings_ += source.drawings().size();
    if (drawings_ > max_levels) stop(file, "With this file, there are more levels", max_levels);
    for (const Drawing& drawing : source.drawings()) {
      if (request.goes_on && !request.goes_on()) {
        refuse({.message = "The import was stopped.", .file = file.name});
        stopped_ = true;
      }
      if (stopped_) return;
      Work work{source, drawing, LevelKeys(mapping_)};
      if (prepare(work) && aim_ == Aim::levels) make_level(work, file, request);
      if (aim_ == Aim::levels && findings.is_full()) stopped_ = true;
    }
  }

  bool prepare(Work& work) {
    const std::size_t failures = findings.failures();
    for (const Property& property : work.drawing.properties)
      if (!key_for_property(property.name, mapping_))
        if (Sighting* const seen = findings.properties.add(property.name)) seen->meaning = "meta";
    work.keys.add(work.drawing, work.source, findings);
    const Result<LevelDesign>& design = vocabulary(work.keys);
    if (!design) {
      for (const Problem& problem : design.problems()) refuse(work.traced(problem));
      return false;
    }
    work.canvas = paint(work.drawing, work.source, mapping_, *design, findings);
    return work.canvas && findings.failures() == failures;
  }

  // The pieces and specials that a level may name. Most levels have those of the one before.
  const Result<LevelDesign>& vocabulary(const LevelKeys& keys) {
    std::string text = format::print_compact(keys.vocabulary());
    if (text == vocabulary_text_) return vocabulary_;
    const format::WholeFile file(text, rulebooks_, format::Reading::rulebook);
    vocabulary_ = file.errors().empty() ? Result<LevelDesign>(file.design()) : file.errors();
    vocabulary_text_ = std::move(text);
    return vocabulary_;
  }

  void make_level(const Work& work, const SourceFile& file, const ImportRequest& request) {
    const Json rows = work.canvas->rows();
    std::string text = format::print_for_people(work.keys.with_rows(rows, std::identity{}));
    const format::WholeFile whole(text, rulebooks_, format::Reading::level);
    const Result<Level> level =
        whole.errors().empty() ? Level::create(whole.design()) : whole.errors();
    if (!level) {
      for (const Problem& problem :
           whole.errors().empty() ? whole.locate(level.problems()) : whole.errors())
        findings.fail(work.traced(problem));
      return;
    }
    for (const auto& warnings : {whole.warnings(), whole.locate(level->warnings())})
      for (const Problem& warning : warnings) findings.warn(work.traced(warning));
    if (request.path_for_extends && work.keys.find("extends"))
      text = format::print_for_people(work.keys.with_rows(rows, request.path_for_extends));
    level_bytes_ += text.size();
    if (level_bytes_ > max_total_bytes) {
      stop(file, "The levels would have more bytes", max_total_bytes);
      return;
    }
    const std::string name = file_name(work, file, request.files.size() > 1);
    if (!file_names_.insert(wording::lowercase(name)).second)
      findings.fail(
          {.message = "Two levels would be named " + name + ". Rename one of their files.",
           .file = file.name});
    levels.push_back({file.name, name, std::move(text), *level});
  }

  static std::string file_name(const Work& work, const SourceFile& file, bool one_of_several) {
    const std::vector<Drawing>& all = work.source.drawings();
    if (all.size() == 1) return stem_of(file.name) + ".json";
    const std::size_t number = &work.drawing - all.data() + 1;
    std::string name = one_of_several ? stem_of(file.name) + '-' : "";
    name += (number < 10 ? "0" : "") + std::to_string(number);
    const Json* const title = work.keys.find("name");
    for (const std::string& part : {slug(work.drawing.world), slug(title ? title->text : "")})
      if (!part.empty()) name += '-' + part;
    return name + ".json";
  }

  const Mapping& mapping_;
  const Host& host_;
  Aim aim_;
  const LevelFiles rulebooks_{"", host_.open};
  std::string vocabulary_text_ = "{}";
  Result<LevelDesign> vocabulary_ = LevelDesign{};
  std::set<std::string> file_names_;
  std::size_t drawings_ = 0;
  std::size_t level_bytes_ = 0;
  bool readable_ = true;
  bool stopped_ = false;
};

}  // namespace

Result<Import> import_levels(const ImportRequest& request, const Host& host) {
  const Result<Mapping> mapping = request.mapping ? read_mapping(*request.mapping) : Mapping{};
  if (!mapping) return mapping.problems();
  Importer importer(*mapping, host, Importer::Aim::levels);
  importer.run(request);
  if (std::vector<Problem> errors = importer.findings.errors(); !errors.empty()) return errors;
  return Import{std::move(importer.levels), importer.findings.warnings()};
}

Result<MappingDraft> draft_mapping(const std::vector<SourceFile>& files, const Host& host) {
  const Mapping none;
  Importer importer(none, host, Importer::Aim::survey);
  if (!importer.run({.files = files})) return importer.reading_errors;
  return draft_from(importer.findings);
}

}  // namespace tercet::importing
