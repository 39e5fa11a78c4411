#include "window.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files.hpp"
#include "keys.hpp"
#include "painter.hpp"
#include "play/app.hpp"
#include "rasterizer.hpp"
#include "save_store.hpp"
#include "sdl.hpp"
#include "speaker.hpp"

namespace tercet::desktop {
namespace {

/// Limits the frame rate where the driver does not wait for the screen.
constexpr double shortest_frame_ms = 7;
constexpr double watch_ms = 300;
constexpr double longest_nap_ms = 3'600'000;

struct Libraries {
  Libraries() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Tercet");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (TTF_Init() != 0) throw std::runtime_error(TTF_GetError());
    if (SDL_Init(SDL_INIT_VIDEO) != 0) video_error = std::string(" (") + SDL_GetError() + ')';
  }
  Libraries(const Libraries&) = delete;
  Libraries& operator=(const Libraries&) = delete;
  ~Libraries() {
    TTF_Quit();
    SDL_Quit();
  }

  std::string video_error;
};

/// Without a display SDL still starts, on a driver that shows nothing.
bool has_display() {
  const char* const name = SDL_GetCurrentVideoDriver();
  if (name == nullptr) return false;
  const std::string_view driver = name;
  return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

Owned<SDL_Window> open_window() {
  SDL_Rect screen{};
  if (SDL_GetDisplayUsableBounds(0, &screen) != 0) screen = {0, 0, 1280, 720};
  const int height = std::min(screen.h * 4 / 5, screen.w * 5 / 8);
  auto window =
      own(SDL_CreateWindow("Tercet", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, height * 3 / 2,
                           height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  SDL_SetWindowMinimumSize(window.get(), 320, 320);
  // It is on by default, and would let an input method take the letter keys.
  SDL_StopTextInput();
  return window;
}

int today() {
  using namespace std::chrono;
  const std::time_t now = std::time(nullptr);
  const std::tm local = *std::localtime(&now);
  const sys_days date = year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  return static_cast<int>(date.time_since_epoch().count());
}

std::vector<std::string> player_languages() {
  std::vector<std::string> tags;
  SDL_Locale* const locales = SDL_GetPreferredLocales();
  for (const SDL_Locale* next = locales; next != nullptr && next->language != nullptr; ++next)
    tags.push_back(next->language +
                   (next->country == nullptr ? "" : '-' + std::string(next->country)));
  SDL_free(locales);
  return tags;
}

class Window {
 public:
  Window(play::Opening opening, const Art& art, SaveStore saves, std::optional<LevelWatch> watch,
         const play::Notice& notice)
      : painter_(renderer_.get(), art),
        app_(std::move(opening), pixels()),
        speaker_(art.theme),
        saves_(std::move(saves)),
        watch_(std::move(watch)) {
    SDL_SetWindowIcon(window_.get(), Rasterizer(art).sprite("gems/red", 128, 128).get());
    app_.show_notice(notice);
    show_name();
  }

  void run() {
    Uint64 last = SDL_GetTicks64();
    while (open_) {
      if (pixels() != app_.window()) {
        app_.resize(pixels());
        painter_.forget_textures();
      }
      painter_.paint(app_.draw());
      wait(last);

      const Uint64 now = SDL_GetTicks64();
      app_.advance(static_cast<double>(now - last) / 1000);
      last = now;
      app_.set_day(today());
      for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
      // Before the next frame, so that nothing is ever shown that a kill could lose.
      save();
      if (const auto errand = app_.take_errand()) run_errand(*errand);
      show_name();
      for (const play::Sound& sound : app_.take_sounds()) speaker_.play(sound);
      speaker_.play_music(app_.wants_music());
    }
    app_.pause();
    save();
  }

 private:
  play::Viewport pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    int points = 0;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    // A minimized window may have no pixels.
    const play::Size size{std::max(1.0, 1.0 * width), std::max(1.0, 1.0 * height)};
    return {size, size.width / std::max(points, 1)};
  }

  /// Pointer events are in window units, which hold several pixels on a high-DPI screen.
  play::Point to_pixels(int x, int y) const {
    return play::Point{x + 0.5, y + 0.5} * pixels().density;
  }

  /// Until there is input, the app has something new to show, or the level's file changes.
  void wait(Uint64 frame_start) {
    const auto spent_ms = [&] { return static_cast<double>(SDL_GetTicks64() - frame_start); };
    SDL_Delay(static_cast<Uint32>(std::max(0.0, shortest_frame_ms - spent_ms())));
    const std::optional<play::Seconds> change = app_.next_change();
    const double due_ms = change ? *change * 1000 : std::numeric_limits<double>::infinity();
    while (!reload_if_changed() && spent_ms() < due_ms) {
      const double nap = std::min(due_ms - spent_ms(), watch_ ? watch_ms : longest_nap_ms);
      if (SDL_WaitEventTimeout(nullptr, std::max(1, static_cast<int>(std::ceil(nap)))) != 0) return;
    }
  }

  bool reload_if_changed() {
    if (!watch_ || SDL_GetTicks64() < next_look_) return false;
    next_look_ = SDL_GetTicks64() + static_cast<Uint64>(watch_ms / 2);
    const std::optional<LevelWatch::Change> change = watch_->poll();
    if (change && change->level) app_.reload(*change->level);
    if (change && !change->level) app_.show_notice({{.text = change->errors}});
    return change.has_value();
  }

  void save() {
    const std::optional<std::string> text = app_.take_save();
    if (const auto notice = text ? saves_.store(*text) : std::nullopt) app_.show_notice(*notice);
    const auto log = app_.has_replays() ? app_.add_replays_to(saves_.replays()) : std::nullopt;
    if (const auto notice = log ? saves_.store_replays(*log) : std::nullopt)
      app_.show_notice(*notice);
  }

  void run_errand(play::Errand errand) {
    if (errand == play::Errand::import_save) {
      app_.show_notice({{"files.drop"}});
    } else if (errand == play::Errand::export_save) {
      app_.show_notice(saves_.write_export(app_.export_save()));
    } else if (const auto file = app_.export_replays(saves_.replays())) {
      app_.show_notice(saves_.write_export(*file));
    }
  }

  void import_save(const std::string& file) {
    if (app_.screen() != play::Screen::files) return;
    if (const Result<std::string> text = cli::read_file(file, play::max_save_bytes)) {
      app_.import_save(*text);
    } else {
      app_.show_notice({{"files.not_imported"}, {.text = text.problems().front().message}});
    }
  }

  void show_name() {
    if (app_.name() != SDL_GetWindowTitle(window_.get()))
      SDL_SetWindowTitle(window_.get(), app_.name().c_str());
  }

  void handle(const SDL_Event& event) {
    switch (event.type) {
      case SDL_QUIT: open_ = false; break;
      case SDL_RENDER_DEVICE_RESET: painter_.forget_textures(); break;
      case SDL_AUDIODEVICEADDED:
      case SDL_AUDIODEVICEREMOVED:
        if (event.adevice.iscapture == 0) speaker_.connect();
        break;
      case SDL_DROPFILE: import_save(own(event.drop.file).get()); break;
      case SDL_KEYDOWN: handle_key(event.key); break;
      case SDL_MOUSEMOTION: app_.pointer_move(to_pixels(event.motion.x, event.motion.y)); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: handle_button(event.button); break;
      case SDL_MOUSEWHEEL: app_.scroll(-event.wheel.preciseY); break;
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_MINIMIZED)
          app_.pause();
        break;
      default: break;
    }
  }

  void handle_button(const SDL_MouseButtonEvent& event) {
    if (event.button != SDL_BUTTON_LEFT) return;
    if (event.state == SDL_PRESSED) {
      app_.pointer_down(to_pixels(event.x, event.y));
    } else {
      app_.pointer_up(to_pixels(event.x, event.y));
    }
  }

  void handle_key(const SDL_KeyboardEvent& event) {
    if (is_quit(event.keysym)) open_ = false;
    const std::optional<play::Key> key = key_of(event.keysym);
    if (key && (event.repeat == 0 || play::repeats(*key))) app_.press(*key);
  }

  Owned<SDL_Window> window_ = open_window();
  Owned<SDL_Renderer> renderer_ =
      own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  Painter painter_;
  play::App app_;
  Speaker speaker_;
  SaveStore saves_;
  std::optional<LevelWatch> watch_;
  Uint64 next_look_ = 0;
  bool open_ = true;
};

}  // namespace

void run_window(play::Opening opening, const Art& art, std::optional<LevelWatch> watch) {
  const Libraries libraries;
  if (!has_display()) {
    throw std::runtime_error(
        "there is no display to open a window on" + libraries.video_error +
        ".\n"
        "The `tercet` command needs none: try `tercet run LEVEL` or `tercet --help`.");
  }
  opening.day = today();
  opening.languages = player_languages();
  // Only a pack that is played alone comes without modes.
  SaveStore saves(usual_save_folder(
      opening.modes.empty() ? std::optional(opening.campaigns.front().id) : std::nullopt));
  play::Notice notice;
  if (opening.campaigns.empty()) {
    opening.save = saves.peek();
  } else {
    SaveStore::Loaded loaded = saves.load();
    opening.save = std::move(loaded.save);
    notice = std::move(loaded.notice);
  }
  Window(std::move(opening), art, std::move(saves), std::move(watch), notice).run();
}

}  // namespace tercet::desktop
