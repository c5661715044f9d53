package java.util;

/** The links and balance of a binary search tree. Its user does the comparing. Nodes keep their keys for life. */
class RedBlackTree<K, V> {
    Node<K, V> root;

    static class Node<K, V> extends BasicEntry<K, V> {
        Node<K, V> parent;
        Node<K, V> left;
        Node<K, V> right;
        boolean red;

        Node(K key, V value) {
            this.key = key;
            this.value = value;
        }

        /** The last node at or below this one if {@code up}, else the first. */
        final Node<K, V> extreme(boolean up) {
            Node<K, V> node = this;
            for (Node<K, V> child; (child = up ? node.right : node.left) != null;) {
                node = child;
            }
            return node;
        }

        /** The next node if {@code up}, else the previous one. */
        final Node<K, V> neighbour(boolean up) {
            Node<K, V> node = up ? right : left;
            if (node != null) {
                return node.extreme(!up);
            }
            node = this;
            Node<K, V> above = parent;
            while (above != null && node == (up ? above.right : above.left)) {
                node = above;
                above = above.parent;
            }
            return above;
        }
    }

    /** Hangs a new node in an empty place below {@code parent}, which is null if the tree is empty. */
    final void attach(Node<K, V> node, Node<K, V> parent, boolean onRight) {
        node.parent = parent;
        if (parent == null) {
            root = node;
            return;
        }
        if (onRight) {
            parent.right = node;
        } else {
            parent.left = node;
        }
        node.red = true;
        while (parent != null && parent.red) {
            Node<K, V> grandparent = parent.parent;
            boolean leftSide = parent == grandparent.left;
            Node<K, V> uncle = leftSide ? grandparent.right : grandparent.left;
            grandparent.red = true;
            if (uncle == null || !uncle.red) {
                if (leftSide == (node == parent.right)) {
                    raise(node);
                    parent = node;
                }
                parent.red = false;
                raise(parent);
                break;
            }
            parent.red = false;
            uncle.red = false;
            node = grandparent;
            parent = node.parent;
        }
        root.red = false;
    }

    final void detach(Node<K, V> node) {
        // The node that leaves its place: this one, or its successor, which then takes over this one's.
        Node<K, V> mover = node.left == null || node.right == null ? node : node.right.extreme(false);
        Node<K, V> child = mover.left != null ? mover.left : mover.right;
        Node<K, V> parent = mover.parent == node ? mover : mover.parent;
        boolean lostBlack = !mover.red;
        replace(mover, child);
        if (mover != node) {
            replace(node, mover);
            mover.red = node.red;
            mover.left = node.left;
            mover.left.parent = mover;
            mover.right = node.right;
            if (mover.right != null) {
                mover.right.parent = mover;
            }
        }
        node.parent = node.left = node.right = null;
        if (lostBlack) {
            restoreBlackHeight(child, parent);
        }
    }

    /** Repairs the tree when the paths through {@code node}, which may be null, lack one black node. */
    private void restoreBlackHeight(Node<K, V> node, Node<K, V> parent) {
        while (parent != null && (node == null || !node.red)) {
            boolean leftSide = node == parent.left;
            Node<K, V> sibling = leftSide ? parent.right : parent.left;
            if (sibling.red) {
                sibling.red = false;
                parent.red = true;
                raise(sibling);
                continue;
            }
            Node<K, V> near = leftSide ? sibling.left : sibling.right;
            Node<K, V> far = leftSide ? sibling.right : sibling.left;
            if (far == null || !far.red) {
                if (near == null || !near.red) {
                    sibling.red = true;
                    node = parent;
                    parent = node.parent;
                    continue;
                }
                raise(near);
                far = sibling;
                sibling = near;
            }
            sibling.red = parent.red;
            parent.red = false;
            far.red = false;
            raise(sibling);
            return;
        }
        if (node != null) {
            node.red = false;
        }
    }

    /** Rotates a node above its parent. */
    private void raise(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        Node<K, V> inner;
        replace(parent, node);
        if (node == parent.left) {
            inner = parent.left = node.right;
            node.right = parent;
        } else {
            inner = parent.right = node.left;
            node.left = parent;
        }
        parent.parent = node;
        if (inner != null) {
            inner.parent = parent;
        }
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        Node<K, V> parent = old.parent;
        if (parent == null) {
            root = node;
        } else if (parent.left == old) {
            parent.left = node;
        } else {
            parent.right = node;
        }
        if (node != null) {
            node.parent = parent;
        }
    }
}
