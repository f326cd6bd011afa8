#include "analysis/source/document.h"

#include "common/base/text.h"
#include "common/sfc/diagnostics.h"

namespace vtc::source {
namespace {

bool opens_with_doctype(std::string_view text) {
  constexpr std::string_view doctype = "<!doctype";
  for (text = trim_start(text); text.starts_with("<!--") && contains(text, "-->");) {
    text = trim_start(text.substr(text.find("-->") + 3));
  }
  return equals_ignoring_case(text.substr(0, doctype.size()), doctype);
}

// Standard input has no extension to tell.
DocumentKind kind_of_document(std::string_view path, std::string_view text) {
  if (path != "-" && !path.ends_with("/-")) return kind_of_path(path);
  text = trim_start(text);
  const bool has_blocks = text.starts_with("<template") || text.starts_with("<script") || text.starts_with("<style");
  return has_blocks ? DocumentKind::component : DocumentKind::markup;
}

// Vue 2 takes a script or style that has no end tag for an empty one.
const sfc::Block* unclosed_raw_block(const sfc::Component& blocks) {
  const auto is_unclosed = [&blocks](const sfc::Block& block) {
    return !block.start_tag.in(blocks.source).ends_with("/>") &&
           !blocks.source.substr(block.content.end).starts_with("</");
  };
  for (const std::optional<sfc::Block>* script : {&blocks.script, &blocks.script_setup}) {
    if (*script && is_unclosed(**script)) return &**script;
  }
  return !blocks.styles.empty() && is_unclosed(blocks.styles.back()) ? &blocks.styles.back() : nullptr;
}

}  // namespace

Document::Document(std::string_view path, std::string_view text, html::Delimiters delimiters, Arena& arena)
    : path_(path), text_(text), delimiters_(delimiters), arena_(&arena), kind_(kind_of_document(path, text)) {
  if (kind_ == DocumentKind::component) split();
  if (kind_ == DocumentKind::markup && opens_with_doctype(text))
    skipped_template_ = {.cause = "it opens with a doctype, so it is a page and not a template",
                         .kind = Unread::Kind::absent};
}

const Document& Document::open(std::string_view path, const FileSource& files, html::Delimiters delimiters,
                               Arena& arena) {
  return open(path, files.read(path), files, delimiters, arena);
}

const Document& Document::open(std::string_view path, const FileContent& content, const FileSource& files,
                               html::Delimiters delimiters, Arena& arena) {
  Document& document = *arena.make<Document>(arena.copy(path), arena.copy(content.text), delimiters, arena);
  document.files_ = &files;
  if (!content.ok()) document.refusal_ = Unread{arena.copy(content.refusal)};
  return document;
}

bool Document::prepare_to_lend() const {
  markup();
  // Building the scopes writes to the trees, so no borrower may do it.
  if (scripts_ != nullptr) scripts_->scopes();
  const bool has_src = blocks_ != nullptr && !blocks_->template_src().empty();
  return !has_src && own_.origin == nullptr && !refusal_ && script_templates().empty();
}

const Document& Document::borrow(std::string_view path, Arena& arena) const {
  Document& copy = *arena.make<Document>(*this);
  copy.path_ = arena.copy(path);
  copy.arena_ = &arena;
  if (scripts_ != nullptr) copy.scripts_ = arena.make<Scripts>(*scripts_, arena);
  return copy;
}

void Document::split() {
  Diagnostics faults(*arena_);
  blocks_ = arena_->make<sfc::Component>(sfc::split(text_, sfc::Toolchain::vue2, *arena_, faults));
  if (faults.refusal()) refuse(*faults.refusal());
  for (const Diagnostic& fault : faults.errors()) {
    const sfc::Block* const open = fault.info == &sfc::unfinished_markup ? unclosed_raw_block(*blocks_) : nullptr;
    broken_block_ = open != nullptr
                        ? Unread{arena_->concat({"the `<", open->tag, ">` block is never closed"}), open->start_tag}
                        : Unread{fault.message, fault.span};
    const bool is_template = blocks_->template_block && blocks_->template_block->start_tag == fault.span;
    if (is_template && !refusal_) refusal_ = broken_block_;
  }
  if (const auto reason = sfc::skip_reason(*blocks_, *arena_); reason && blocks_->template_src().empty())
    skipped_template_ = {.cause = *reason,
                         .kind = blocks_->template_block ? Unread::Kind::unsupported : Unread::Kind::absent};
}

const Scripts& Document::scripts() const {
  if (scripts_ != nullptr) return *scripts_;
  if (kind_ == DocumentKind::script) return *(scripts_ = arena_->make<Scripts>(text_, path_, *arena_));
  return *(scripts_ = arena_->make<Scripts>(blocks_, *arena_));
}

const List<Stylesheet>& Document::stylesheets() const {
  if (stylesheets_) return *stylesheets_;
  List<Stylesheet>& sheets = stylesheets_.emplace();
  if (kind_ == DocumentKind::stylesheet) {
    const std::string_view lang = lower_case(*arena_, path_.substr(path_.rfind('.') + 1));
    sheets.push_back(*arena_, {text_, make_span(0, text_.size()), lang});
  }
  for (const sfc::Block& block : blocks_ != nullptr ? blocks_->styles : List<sfc::Block>()) {
    sheets.push_back(*arena_, {text_, block.content, lower_case(*arena_, block.lang()), &block, block.has("scoped"),
                               block.has("module")});
  }
  return sheets;
}

const Layout& Document::layout() const {
  if (layout_ != nullptr) return *layout_;
  const Span written = markup().span.end > text_.size() ? place_of(markup().span) : markup().span;
  return *(layout_ = arena_->make<Layout>(read_layout(text_, scripts(), written)));
}

const TextIndex& Document::index() const {
  if (index_ == nullptr) index_ = arena_->make<TextIndex>(text_, *arena_);
  return *index_;
}

List<Unread> Document::unread_parts() const {
  List<Unread> parts;
  if (broken_block_) parts.push_back(*arena_, *broken_block_);
  parts.append(*arena_, scripts().unread());
  markup();
  if (own_.unread) parts.push_back(*arena_, *own_.unread);
  if (skipped_template_) parts.push_back(*arena_, *skipped_template_);
  return parts;
}

}  // namespace vtc::source
