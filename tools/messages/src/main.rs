//! Prints the messages of the given Rust files as PO entries, repeats included.
//!
//! xgettext before 0.24 reads Rust as C, and loses strings at lifetimes and continued lines. This
//! walks Rust's own tokens, so it also sees into attributes and other macros' arguments.

use std::{env, fmt, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

const MACROS: [&str; 3] = ["tr", "trc", "trn"];

#[derive(Debug, PartialEq)]
struct Message {
    context: Option<String>,
    text: String,
    plural: Option<String>,
}

impl Message {
    /// Reads the arguments of one of the [`MACROS`].
    fn parse(arguments: TokenStream, name: &Ident) -> Result<Self> {
        let is_counted = name == "trn";
        let tokens: Vec<_> = arguments.into_iter().collect();
        let mut arguments = tokens.split(|token| is_punct(token, ','));
        let mut string = || match arguments.next() {
            Some([literal]) => Ok(syn::parse2::<syn::LitStr>(literal.clone().into())?.value()),
            _ => bail!("a message is not a string literal"),
        };
        let context = (name == "trc").then(&mut string).transpose()?;
        let message =
            Self { context, text: string()?, plural: is_counted.then(string).transpose()? };

        let mut names = Vec::from_iter(is_counted.then(|| "n".to_owned()));
        names.extend(arguments.filter_map(|argument| match argument {
            [name, equals, ..] if is_punct(equals, '=') => Some(name.to_string()),
            _ => None,
        }));
        for gap in message.gaps() {
            let is_filled = names.iter().any(|name| name == gap);
            ensure!(is_filled, "nothing fills {{{gap}}} in {:?}", message.text);
        }
        Ok(message)
    }

    fn gaps(&self) -> impl Iterator<Item = &str> {
        let texts = [&self.text].into_iter().chain(&self.plural);
        texts.flat_map(|text| text.split('{').skip(1)).filter_map(|rest| rest.split('}').next())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // With this flag msgfmt checks that a translation has the same gaps.
        if self.gaps().next().is_some() {
            writeln!(f, "#, python-brace-format")?;
        }
        if let Some(context) = &self.context {
            writeln!(f, "msgctxt {}", quoted(context))?;
        }
        writeln!(f, "msgid {}", quoted(&self.text))?;
        match &self.plural {
            Some(plural) => {
                writeln!(f, "msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"", quoted(plural))
            }
            None => writeln!(f, "msgstr \"\""),
        }
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

fn ends_item(token: &TokenTree) -> bool {
    is_punct(token, ';')
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn collect(stream: TokenStream, messages: &mut Vec<Message>) -> Result<()> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut in_test_item = false;
    for (index, token) in tokens.iter().enumerate() {
        if in_test_item {
            in_test_item = !ends_item(token);
        } else if let TokenTree::Group(group) = token {
            match &tokens[..index] {
                [.., hash] if is_punct(hash, '#') => {
                    in_test_item = group.stream().to_string().replace(' ', "") == "cfg(test)";
                }
                [.., TokenTree::Ident(name), bang]
                    if is_punct(bang, '!') && MACROS.iter().any(|known| name == known) =>
                {
                    messages.push(Message::parse(group.stream(), name)?);
                }
                _ => {}
            }
            collect(group.stream(), messages)?;
        }
    }
    Ok(())
}

fn extract(source: &str) -> Result<Vec<Message>> {
    let mut messages = Vec::new();
    collect(source.parse().map_err(|error| anyhow!("{error}"))?, &mut messages)?;
    Ok(messages)
}

fn main() -> Result<()> {
    println!("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
    for path in env::args().skip(1) {
        let source = fs::read_to_string(&path).with_context(|| path.clone())?;
        for message in extract(&source).with_context(|| path.clone())? {
            println!("#: {path}\n{message}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::extract;

    fn texts(source: &str) -> Vec<String> {
        extract(source).unwrap().into_iter().map(|message| message.text).collect()
    }

    #[test]
    fn messages_are_found_wherever_code_can_be() {
        let source = r#"
            #[error("{}", tr!("in {x}", x = .0))]
            struct E<'a>(&'a str);
            // tr!("comment")
            #[cfg(test)]
            mod tests { fn f() { tr!("test"); } }
            fn f() { g('"', || tr!("one \
                                    line {y}", y = tr!("inner\u{a0}"))); }
        "#;
        assert_eq!(texts(source), ["in {x}", "one line {y}", "inner\u{a0}"]);
    }

    #[test]
    fn a_counted_message_is_one_entry() {
        let messages = extract(r#"trn!("a \"mine\"", "{n} mines", count)"#).unwrap();
        let entry = "#, python-brace-format\nmsgid \"a \\\"mine\\\"\"\n\
                     msgid_plural \"{n} mines\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n";
        assert_eq!(messages[0].to_string(), entry);
    }

    #[test]
    fn a_context_comes_before_its_message() {
        let messages = extract(r#"trc!("Gomoku", "Undo")"#).unwrap();
        assert_eq!(messages[0].to_string(), "msgctxt \"Gomoku\"\nmsgid \"Undo\"\nmsgstr \"\"\n");
    }

    #[test]
    fn a_gap_that_nothing_fills_is_refused() {
        let error = extract(r#"tr!("Row {row}", line = 3)"#).unwrap_err();
        assert_eq!(error.to_string(), "nothing fills {row} in \"Row {row}\"");
    }
}
