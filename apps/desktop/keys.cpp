#include "keys.hpp"

namespace tercet::desktop {
namespace {

/// A key code follows the layout, and a Greek or Cyrillic one has no U or Q. There, a letter key
/// goes by its place.
SDL_Keycode latin_code(const SDL_Keysym& key) {
  constexpr SDL_Keycode first_greek = 0x370;
  const bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool is_foreign = key.sym >= first_greek && (key.sym & SDLK_SCANCODE_MASK) == 0;
  return is_letter_key && is_foreign ? 'a' + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

}  // namespace

std::optional<play::Key> key_of(const SDL_Keysym& key) {
  switch (const SDL_Keycode code = latin_code(key)) {
    case SDLK_DOWN: return play::Key::down;
    case SDLK_UP: return play::Key::up;
    case SDLK_LEFT: return play::Key::left;
    case SDLK_RIGHT: return play::Key::right;
    case SDLK_SPACE: return play::Key::confirm;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return play::Key::enter;
    case SDLK_ESCAPE: return play::Key::cancel;
    default: return code < SDLK_DELETE ? play::shortcut_of(static_cast<char>(code)) : std::nullopt;
  }
}

bool is_quit(const SDL_Keysym& key) {
  return latin_code(key) == SDLK_q && (key.mod & KMOD_CTRL) != 0;
}

}  // namespace tercet::desktop
