#include "bindings/values.hpp"

EMSCRIPTEN_BINDINGS(values) {
  emscripten::register_type<heist::Numbers>("number[]");
  emscripten::register_type<heist::StatusValue>("'running' | 'done' | 'full'");
}
