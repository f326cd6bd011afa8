#include "app/output/origins.h"

namespace vtc::output {
namespace {

void write_origin(JsonWriter& json, TreeSource source, Span written, std::int32_t function, const LineIndex& code,
                  Span generated) {
  json.begin_array().integer(source.position(written.begin).offset).integer(source.position(written.end).offset);
  json.integer(function).integer(code.position(generated.begin).offset).integer(code.position(generated.end).offset);
  json.end_array();
}

}  // namespace

void write_origins(JsonWriter& json, const v2::Code& code, TreeSource source) {
  Arena& arena = source.arena;
  List<LineIndex> functions(arena, {LineIndex(arena, code.render)});
  for (const std::string_view function : code.static_render_fns) functions.push_back(arena, LineIndex(arena, function));
  json.begin_array();
  for (const v2::CodeMapping& mapping : code.mappings) {
    const std::int32_t function = mapping.function - v2::CodeMapping::render;
    write_origin(json, source, mapping.node->span, function, functions[function], mapping.output);
  }
  json.end_array();
}

void write_origins(JsonWriter& json, const v3::Output& code, TreeSource source) {
  Arena& arena = source.arena;
  const LineIndex lines(arena, code.code);
  json.begin_array();
  for (const v3::CodeOrigin& origin : code.origins) write_origin(json, source, origin.source, 0, lines, origin.code);
  json.end_array();
}

}  // namespace vtc::output
