//! Reads a value back from the text that a runner made of it.

const DEEPEST: usize = 8;

/// A row and a column.
pub type Cell = (i64, i64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value<'a> {
    /// A number or a word, as it is written.
    Plain(&'a str),
    /// With its quotes.
    Text(&'a str),
    List(Vec<Value<'a>>),
    Set(Vec<Value<'a>>),
    /// A dictionary, or an object.
    Map(Vec<(Value<'a>, Value<'a>)>),
}

impl<'a> Value<'a> {
    pub fn read(mut text: &'a str) -> Self {
        next(&mut text, 0)
    }

    pub fn number(&self) -> Option<i64> {
        self.word()?.parse().ok()
    }

    /// A scalar without its quotes.
    pub fn word(&self) -> Option<&'a str> {
        match self {
            Self::Plain(word) => Some(word),
            Self::Text(text) => text.get(1..text.len() - 1),
            _ => None,
        }
    }

    /// The items of a list or a set, or the characters of a string.
    pub fn items(&self) -> Vec<Self> {
        match self {
            Self::List(items) | Self::Set(items) => items.clone(),
            Self::Text(_) => {
                let word = self.word().unwrap_or_default();
                word.char_indices()
                    .map(|(at, it)| Self::Plain(&word[at..][..it.len_utf8()]))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn is_falsy(&self) -> bool {
        let words = ["", "0", "False", "false", "None", "null", "undefined"];
        match self {
            Self::List(items) | Self::Set(items) => items.is_empty(),
            _ => self.word().is_some_and(|word| words.contains(&word)),
        }
    }

    pub fn get(&self, index: i64) -> Option<&Self> {
        match self {
            Self::List(items) => items.get(usize::try_from(index).ok()?),
            Self::Map(entries) => {
                entries.iter().find(|(key, _)| key.number() == Some(index)).map(|it| &it.1)
            }
            _ => None,
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::List(items) | Self::Set(items) => items.len(),
            Self::Map(entries) => entries.len(),
            Self::Text(_) => self.word().map_or(0, |it| it.chars().count()),
            Self::Plain(_) => 0,
        }
    }

    /// Two numbers: as a list, as an object's fields, or as text with a comma.
    pub fn pair(&self) -> Option<Cell> {
        match self {
            Self::List(items) if items.len() == 2 => items[0].number().zip(items[1].number()),
            Self::Map(fields) if fields.len() == 2 => {
                let (first, second) = fields[0].1.number().zip(fields[1].1.number())?;
                let is_column_first = fields[0].0.word()?.starts_with("col");
                Some(if is_column_first { (second, first) } else { (first, second) })
            }
            Self::Text(_) => {
                let (row, col) = self.word()?.split_once(',')?;
                row.trim().parse().ok().zip(col.trim().parse().ok())
            }
            _ => None,
        }
    }

    /// The words of a list of lists, or of a list of strings that has a row longer than one.
    pub fn rows(&self) -> Option<Vec<Vec<&'a str>>> {
        let Self::List(rows) = self else { return None };
        let words = |row: &Self| match row {
            Self::List(items) => items.iter().map(Self::word).collect(),
            Self::Text(_) => row.items().iter().map(Self::word).collect(),
            _ => None,
        };
        let is_lists = matches!(rows.first()?, Self::List(_));
        let rows: Vec<Vec<&str>> = rows.iter().map(words).collect::<Option<_>>()?;
        (is_lists || (rows.len() > 1 && rows.iter().any(|it| it.len() > 1))).then_some(rows)
    }

    /// The cells of this grid that another lacks or has otherwise.
    pub fn cells_unlike(&self, other: &Self) -> Vec<(Cell, &'a str)> {
        let Self::List(rows) = self else { return Vec::new() };
        let changed = (0..).zip(rows).filter(|&(row, words)| other.get(row) != Some(words));
        let cells = |(row, words): (i64, &Self)| {
            let mut old = other.get(row).map(Self::items).unwrap_or_default().into_iter();
            let unlike =
                (0..).zip(words.items()).filter(move |(_, it)| old.next().as_ref() != Some(it));
            unlike.filter_map(move |(col, it)| Some(((row, col), it.word()?)))
        };
        changed.flat_map(cells).collect()
    }

    /// Its items, or a dictionary's values, that a shorter one lacks.
    pub fn without(&self, other: &Self) -> Vec<Self> {
        if let (Self::Map(entries), Self::Map(old)) = (self, other) {
            let added = entries.iter().filter(|it| old.iter().all(|old| old.0 != it.0));
            return added.map(|it| it.1.clone()).collect();
        }
        let (mut items, old) = (self.items(), other.items());
        if old.len() < items.len() && !items.starts_with(&old) && items.ends_with(&old) {
            items.truncate(items.len() - old.len());
            return items;
        }
        // Lists in a list may have changed in place.
        if matches!(self, Self::List(_)) && items.iter().all(|it| matches!(it, Self::List(_))) {
            return items.split_off(old.len().min(items.len()));
        }
        let mut old = old.iter().peekable();
        if matches!(self, Self::Set(_)) {
            items.retain(|it| !old.clone().any(|old| old == it));
        } else {
            items.retain(|it| old.next_if_eq(&it).is_none());
        }
        items
    }

    /// As it would be written on a node or a tile.
    pub fn label(&self) -> String {
        match self {
            Self::Map(fields) => {
                self.label_of(&fields.iter().map(|it| it.1.clone()).collect::<Vec<_>>())
            }
            _ => self.word().map_or_else(|| self.label_of(&self.items()), str::to_owned),
        }
    }

    pub fn labels(&self) -> Vec<String> {
        self.items().iter().map(Self::label).collect()
    }

    /// What it has more than another, if it is the longer.
    pub fn label_beyond(&self, other: &Self) -> Option<String> {
        (other.len() < self.len()).then(|| self.label_of(&self.without(other)))
    }

    fn label_of(&self, items: &[Self]) -> String {
        let labels: Vec<String> = items.iter().map(Self::label).collect();
        labels.join(if matches!(self, Self::Text(_)) { "" } else { "," })
    }
}

impl std::fmt::Display for Value<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let listed =
            |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Plain(text) | Self::Text(text) => out.write_str(text),
            Self::List(items) => write!(out, "[{}]", listed(items)),
            Self::Set(items) => write!(out, "{{{}}}", listed(items)),
            Self::Map(entries) => {
                let entries: Vec<String> =
                    entries.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(out, "{{{}}}", entries.join(", "))
            }
        }
    }
}

/// A text without what only parts or encloses its items.
pub fn bare(text: &str) -> String {
    text.replace(|it: char| it.is_whitespace() || ",.'\"[]{}".contains(it), "")
}

fn next<'a>(rest: &mut &'a str, depth: usize) -> Value<'a> {
    *rest = rest.trim_start();
    if let Some(quote) = rest.chars().next().filter(|it| "'\"".contains(*it)) {
        let mut is_escaped = false;
        let closes = |&(_, it): &(usize, char)| {
            let closes = it == quote && !is_escaped;
            is_escaped = it == '\\' && !is_escaped;
            closes
        };
        let end = rest.char_indices().skip(1).find(closes).map_or(rest.len(), |(at, _)| at + 1);
        let text = &rest[..end];
        *rest = rest[end..].trim_start_matches('…');
        return Value::Text(text);
    }
    let (word, after) =
        rest.split_at(rest.find(|it| "[({,:=})]".contains(it)).unwrap_or(rest.len()));
    *rest = after;
    let Some(inside) = after.strip_prefix(['[', '(', '{']).filter(|_| depth < DEEPEST) else {
        return Value::Plain(word.trim_end());
    };
    *rest = inside;
    let (items, entries) = contents(rest, depth);
    match word.trim_end() {
        "Set" | "set" => Value::Set(items),
        _ if !entries.is_empty() => Value::Map(entries),
        _ if !after.starts_with('{') => Value::List(items),
        _ if items.is_empty() => Value::Map(entries),
        _ => Value::Set(items),
    }
}

type Entries<'a> = Vec<(Value<'a>, Value<'a>)>;

fn contents<'a>(rest: &mut &'a str, depth: usize) -> (Vec<Value<'a>>, Entries<'a>) {
    let (mut items, mut entries) = (Vec::new(), Vec::new());
    loop {
        let item = next(rest, depth + 1);
        if let Some(after) = rest.strip_prefix([':', '=']) {
            *rest = after;
            entries.push((item, next(rest, depth + 1)));
        } else if !matches!(item, Value::Plain("" | "…")) {
            items.push(item);
        }
        let mut characters = rest.chars();
        let separator = characters.next();
        *rest = characters.as_str();
        if separator != Some(',') {
            return (items, entries);
        }
    }
}
