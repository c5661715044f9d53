/** Allocation and pointers: lists, a search tree, a persistent map, locks and exceptions. */
public class Structures {
    static class Cell {
        final int value;
        Cell next;

        Cell(int value, Cell next) {
            this.value = value;
            this.next = next;
        }
    }

    static class Branch {
        final int key;
        Branch lower, higher;

        Branch(int key, Branch lower, Branch higher) {
            this.key = key;
            this.lower = lower;
            this.higher = higher;
        }

        boolean has(int wanted) {
            if (wanted == key) return true;
            Branch side = wanted < key ? lower : higher;
            return side != null && side.has(wanted);
        }

        int sum() {
            return key + (lower == null ? 0 : lower.sum()) + (higher == null ? 0 : higher.sum());
        }
    }

    static class Account {
        private int balance, entries;
        private final Object audit = new Object();

        synchronized void deposit(int amount) { balance += amount; }
        synchronized int getBalance() { return balance; }

        void withdraw(int amount) {
            synchronized (audit) {
                if (amount > getBalance()) throw new IllegalStateException("overdrawn");
                deposit(-amount);
                entries++;
            }
        }
    }

    static Branch with(Branch tree, int key) {
        if (tree == null) return new Branch(key, null, null);
        if (key < tree.key) return new Branch(tree.key, with(tree.lower, key), tree.higher);
        return key > tree.key ? new Branch(tree.key, tree.lower, with(tree.higher, key)) : tree;
    }

    static Branch mirror(Branch tree) {
        return tree == null ? null : new Branch(-tree.key, mirror(tree.higher), mirror(tree.lower));
    }

    static Cell reverse(Cell list) {
        Cell reversed = null;
        while (list != null) {
            Cell rest = list.next;
            list.next = reversed;
            reversed = list;
            list = rest;
        }
        return reversed;
    }

    public static void main(String[] args) {
        int total = 0;
        Account account = new Account();
        for (int round = 0; round < 120; round++) {
            Branch tree = null;
            for (int i = 0; i < 1000; i++) tree = with(tree, (i * 7919 + round) % 2003);
            for (int i = 0; i < 1000; i++) if (tree.has(i)) total++;
            for (int i = 0; i < 8; i++) total += mirror(tree).sum();
            Cell list = null;
            for (int i = 0; i < 8000; i++) list = new Cell(i, list);
            for (Cell cell = reverse(list); cell != null; cell = cell.next) {
                account.deposit(cell.value & 15);
                try {
                    account.withdraw(8);
                } catch (IllegalStateException overdrawn) {
                    total--;
                }
            }
        }
        System.out.println(total + " " + account.entries);
    }
}
