//! Builds a trie from sorted words. A node is closed once no later word can pass through it.
//! The build script uses this file too.

use super::{
    Tier,
    node::{IS_AVOIDED, IS_WORD, Node, PackedNode, word_flags},
};

/// A word sorts before the one added last.
#[derive(Debug)]
pub struct OutOfOrder;

/// It knows a letter only by its rank in the alphabet.
pub struct Builder {
    /// The first is kept for the root.
    nodes: Vec<PackedNode>,
    /// The open nodes from the root down. Each one's `first_child` says where its children begin in `closed`.
    path: Vec<Node>,
    /// Nodes whose parents are still open.
    closed: Vec<PackedNode>,
    words: usize,
}

impl Builder {
    /// Room is set aside for `nodes`, which costs nothing until it is used.
    pub fn with_capacity(nodes: usize) -> Self {
        let mut nodes = Vec::with_capacity(nodes);
        nodes.push(PackedNode::default());
        Self { nodes, path: vec![Node::default()], closed: Vec::new(), words: 0 }
    }

    /// Adds the word that has the first `shared` letters of the one before it, and then `rest`.
    pub fn add(
        &mut self,
        shared: usize,
        mut rest: impl Iterator<Item = u8>,
        tier: Tier,
    ) -> Result<(), OutOfOrder> {
        self.begin_word(shared);
        rest.try_for_each(|rank| self.push(rank))?;
        self.end_word(tier)
    }

    /// The word has the first `shared` letters of the one before it.
    pub fn begin_word(&mut self, shared: usize) {
        self.close_down_to(shared + 1);
    }

    pub fn push(&mut self, rank: u8) -> Result<(), OutOfOrder> {
        let parent = self.path.last_mut().filter(|it| it.letters >> rank == 0).ok_or(OutOfOrder)?;
        parent.letters |= 1 << rank;
        self.path.push(Node { letters: 0, first_child: self.closed.len() as u32, flags: 0 });
        Ok(())
    }

    /// A word that is repeated counts once.
    pub fn end_word(&mut self, tier: Tier) -> Result<(), OutOfOrder> {
        let last = self.path.last_mut().filter(|it| it.letters == 0).ok_or(OutOfOrder)?;
        self.words += usize::from(last.flags == 0);
        last.flags = word_flags(tier);
        Ok(())
    }

    /// Marks any of the `avoided` words that it has. Also returns how many words it has.
    pub fn finish(
        mut self,
        avoided: impl Iterator<Item = impl Iterator<Item = u8>>,
    ) -> (Vec<PackedNode>, usize) {
        self.close_down_to(0);
        let Self { mut nodes, closed, words, .. } = self;
        nodes[0] = closed[0];

        for mut word in avoided {
            let found = word.try_fold(0, |index, rank| Node::unpack(&nodes[index]).child(rank));
            if let Some(index) = found
                && let node = Node::unpack(&nodes[index])
                && node.flags & IS_WORD != 0
            {
                nodes[index] = Node { flags: node.flags | IS_AVOIDED, ..node }.pack();
            }
        }
        (nodes, words)
    }

    fn close_down_to(&mut self, open: usize) {
        // Most nodes have one child at most, which is handed up without passing through `closed`.
        let mut last_child = None;
        for node in self.path.drain(open..).rev() {
            let (earlier_children, first_child) =
                (node.first_child as usize, self.nodes.len() as u32);
            if earlier_children < self.closed.len() {
                self.nodes.extend_from_slice(&self.closed[earlier_children..]);
                self.closed.truncate(earlier_children);
            }
            if let Some(child) = last_child.replace(Node { first_child, ..node }) {
                self.nodes.push(child.pack());
            }
        }
        self.closed.extend(last_child.map(Node::pack));
    }
}
