#include "analysis/source/origin/origin_reader.h"

#include <algorithm>

#include "common/base/line_index.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/html/tokenizer.h"
#include "common/js/query.h"
#include "common/sfc/src_path.h"

namespace vtc::source {
namespace {

// What `node` imports as a whole: by a default import, or by `require`, perhaps with `.default` or `()` after it.
std::string_view imported_request(const js::Node* node, const js::Scopes& scopes) {
  if (const auto* call = js::as<js::Call>(node); call != nullptr && call->arguments.empty())
    node = constant_value(call->callee, scopes);
  if (js::member_name(node) == "default") node = constant_value(js::owner_of(node), scopes);
  if (const auto* call = js::as<js::Call>(node); call != nullptr && js::name_of(call->callee) == "require") {
    return call->arguments.empty() ? "" : js::string_of(call->arguments.front()).value_or("");
  }
  const js::Declaration* const name = scopes.declaration_of(node);
  const bool is_import = name != nullptr && name->kind == js::DeclarationKind::import;
  return is_import ? js::as<js::ModuleDeclaration>(name->declarer)->source->value : "";
}

std::string_view id_of(const html::Token& tag, std::string_view page) {
  const auto is_id = [page](const html::Attribute& each) { return equals_ignoring_case(each.name.in(page), "id"); };
  const auto found = std::find_if(tag.attributes.begin(), tag.attributes.end(), is_id);
  return found != tag.attributes.end() ? found->value.in(page) : "";
}

}  // namespace

bool FoundTemplate::hides_tags() const {
  if (origin == nullptr || !unread) return unread.has_value();
  const List<pug::Unread>& parts = origin->cut.page()->unread;
  return std::any_of(parts.begin(), parts.end(), [](const pug::Unread& part) { return part.is_statement; });
}

FoundTemplate OriginReader::read_pug(const sfc::Component* blocks) const {
  TemplateOrigin& origin = *arena_->make<TemplateOrigin>();
  origin.file_text = text_;
  origin.cut = blocks != nullptr ? sfc::TemplateText(*blocks, *arena_) : sfc::TemplateText::of_pug_file(text_, *arena_);
  return judge_pug(origin);
}

FoundTemplate OriginReader::read_src(const sfc::Component& blocks) const {
  return read_file(blocks.template_src(), sfc::form_of_src(blocks).kind == sfc::Form::Kind::pug,
                   blocks.template_block->find("src")->span);
}

FoundTemplate OriginReader::read_option(const js::Property& option, const js::Scopes& scopes) {
  const Span mention = option.key->span;
  const js::Node* const value = constant_value(option.value, scopes);
  if (const StringTemplate* const string = read_string_template(value, text_, scopes, *arena_)) {
    const std::string_view html = string->text.text;
    if (html.starts_with('#')) return read_by_id(html, mention);
    if (!trim_start(html).starts_with('<')) return {};
    return {arena_->make<TemplateOrigin>(
        TemplateOrigin{.html = html, .mention = mention, .file_text = text_, .string = string})};
  }
  const std::string_view request = sfc::bare_request(imported_request(value, scopes));
  const bool is_pug = sfc::form_of(request).kind == sfc::Form::Kind::pug;
  for (const std::string_view extension : {"html", "htm", "tpl", "pug", "jade"}) {
    if (has_extension(request, extension)) return read_file(request, is_pug, mention);
  }
  const std::string_view cause = js::as<js::TemplateLiteral>(value) != nullptr
                                     ? "a `template` has `${...}` or a tag, so it is only known at run time"
                                     : "a `template` is not written out in strings, so it is only known at run time";
  return {.unread = Unread{cause, mention, Unread::Kind::unsupported}};
}

std::string OriginReader::folder() const { return std::string(parent_folder(files_->absolute(path_))); }

FoundTemplate OriginReader::read_file(std::string_view request, bool is_pug, Span mention) const {
  const auto is_file = [this](const std::string& path) { return files_->is_file(path); };
  const std::string path = files_ != nullptr ? sfc::find_template_file(request, folder(), is_file) : "";
  const std::string_view name = sfc::bare_request(request);
  if (path.empty())
    return {.unread =
                Unread{arena_->concat({"the template is in another file, which was not found: ", name}), mention}};
  const FileContent content = files_->read(path);
  if (!content.ok())
    return {.unread = Unread{arena_->concat({"the template ", name, " cannot be read: ", content.refusal}), mention}};

  const std::string_view text = arena_->copy(content.text);
  TemplateOrigin& origin = *arena_->make<TemplateOrigin>(text, mention, arena_->copy(path), text, sfc::TemplateText());
  if (!is_pug) return {&origin};
  origin.cut = sfc::TemplateText::of_pug_file(text, *arena_);
  return judge_pug(origin);
}

FoundTemplate OriginReader::judge_pug(TemplateOrigin& origin) const {
  const pug::Page& page = *origin.cut.page();
  const LineIndex lines(*arena_, origin.file_text);
  const auto in_document = [&](Span span) {
    return origin.file.empty() ? origin.cut.unindented_to_file(span) : origin.mention;
  };
  Buffer cause(*arena_);
  if (page.error) {
    const Position place = lines.position(origin.cut.unindented_to_file(page.error->span.begin));
    if (!origin.file.empty()) cause << file_name(origin.file) << ':' << place.line << ':' << place.column << ": ";
    return {.unread = Unread{(cause << page.error->message).view(), in_document(page.error->span)}};
  }
  origin.html = page.html.text;
  if (page.unread.empty()) return {&origin};

  constexpr std::size_t most_named = 8;
  cause << "vtc runs no Pug code, so what these give went unchecked" << (origin.file.empty() ? "" : " in ")
        << file_name(origin.file) << ':';
  for (std::size_t index = 0; index < std::min(page.unread.size(), most_named); ++index) {
    const pug::Unread& part = page.unread[index];
    cause << (index == 0 ? " " : ", ") << part.what << " (line "
          << lines.position(origin.cut.unindented_to_file(part.span.begin)).line << ')';
  }
  if (page.unread.size() > most_named) cause << ", and " << page.unread.size() - most_named << " more";
  return {&origin, Unread{cause.view(), in_document(page.unread.front().span), Unread::Kind::unsupported}};
}

FoundTemplate OriginReader::read_by_id(std::string_view selector, Span mention) {
  if (!in_pages_) read_pages();
  const TemplateOrigin* const found = in_pages_->find(selector.substr(1));
  if (found == nullptr) {
    constexpr std::size_t longest_quote = 80;
    return {.unread = Unread{arena_->concat({"the template `", clip_utf8(selector, longest_quote),
                                             "` was found in no page of the application"}),
                             mention, Unread::Kind::unsupported}};
  }
  TemplateOrigin* const origin = arena_->make<TemplateOrigin>(*found);
  origin->mention = mention;
  return {origin};
}

// The page that has the script's name, and each index.html from there up to the package's root. The nearest wins.
void OriginReader::read_pages() {
  in_pages_.emplace();
  if (files_ == nullptr) return;
  const std::string start = folder();
  read_page(join_path(start, std::string(file_stem(path_)) + ".html"));
  for (std::string_view above = start;; above = parent_folder(above)) {
    for (const std::string_view page : {"index.html", "public/index.html"}) read_page(join_path(above, page));
    if (parent_folder(above) == above || files_->is_file(join_path(above, "package.json"))) return;
  }
}

void OriginReader::read_page(const std::string& path) {
  if (!files_->is_file(path)) return;
  const std::string_view page = arena_->copy(files_->read(path).text);
  const std::string_view file = arena_->copy(path);
  struct Open {
    std::string_view id;
    std::uint32_t content;
  };
  List<Open> open;
  Diagnostics ignored(*arena_);
  html::Vue2Tokenizer tokenizer(page, *arena_, ignored);
  for (const html::Token* token = &tokenizer.next(); token->kind != html::TokenKind::end; token = &tokenizer.next()) {
    const std::string_view tag = token->content.in(page);
    if (!equals_ignoring_case(tag, "script") && !equals_ignoring_case(tag, "template")) continue;
    if (token->kind == html::TokenKind::start_tag && !token->self_closing)
      open.push_back(*arena_, {id_of(*token, page), token->span.end});
    if (token->kind != html::TokenKind::end_tag || open.empty()) continue;
    const auto [id, content] = open.back();
    open.pop_back();
    if (id.empty() || in_pages_->contains(id)) continue;
    in_pages_->at(*arena_, id) = {.html = Span{content, token->span.begin}.in(page), .file = file, .file_text = page};
  }
}

}  // namespace vtc::source
