//! Walking the tree of widgets.

use gtk::prelude::*;

pub fn children<W: IsA<gtk::Widget>>(parent: &W) -> impl Iterator<Item = gtk::Widget> + use<W> {
    std::iter::successors(parent.first_child(), gtk::Widget::next_sibling)
}
