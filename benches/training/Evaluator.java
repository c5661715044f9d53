/** Virtual and interface calls, accessors and type tests: expressions, a visitor and a stack machine. */
public class Evaluator {
    interface Visitor {
        int leaf(Node node);
        int branch(Binary node);
    }

    static class Scope {
        private final int[] values = new int[4];

        int get(int index) { return values[index]; }
        void set(int index, int value) { values[index] = value; }
    }

    abstract static class Node {
        private int visits;

        int getVisits() { return visits; }
        void setVisits(int visits) { this.visits = visits; }
        abstract int evaluate(Scope scope);
        int accept(Visitor visitor) { return visitor.leaf(this); }
    }

    static class Literal extends Node {
        final int value;

        Literal(int value) { this.value = value; }
        int evaluate(Scope scope) { return value; }
    }

    static class Variable extends Literal {
        Variable(int index) { super(index); }
        int evaluate(Scope scope) { return scope.get(value); }
    }

    abstract static class Binary extends Node {
        private Node left, right;

        Node getLeft() { return left; }
        Node getRight() { return right; }
        int accept(Visitor visitor) { return visitor.branch(this); }
    }

    static class Sum extends Binary {
        int evaluate(Scope scope) { return getLeft().evaluate(scope) + getRight().evaluate(scope); }
    }

    static class Product extends Binary {
        int evaluate(Scope scope) { return getLeft().evaluate(scope) * getRight().evaluate(scope); }
    }

    static class Weigher implements Visitor {
        public int leaf(Node node) {
            node.setVisits(node.getVisits() + 1);
            return node instanceof Variable ? 3 : ((Literal) node).value;
        }

        public int branch(Binary node) {
            Object left = node.getLeft();
            if (left instanceof Product) return ((Product) left).accept(this) * 2 + node.getRight().accept(this);
            return ((Node) left).accept(this) + node.getRight().accept(this);
        }
    }

    static class Machine {
        final int[] stack = new int[16];
        int top, counter;

        void push(int value) { stack[top++] = value; }
        int pop() { return stack[--top]; }

        int run(byte[] code) {
            for (counter = 0; ; ) {
                switch (code[counter++]) {
                    case 0: return pop();
                    case 1: push(code[counter++]); break;
                    case 2: push(pop() + pop()); break;
                    case 3: push(stack[top - 1]); break;
                    case 4: counter = pop() != 0 ? code[counter] : counter + 1; break;
                    default: throw new IllegalStateException();
                }
            }
        }
    }

    static Node build(int depth, int choice) {
        if (depth == 0) return choice % 3 == 0 ? new Literal(choice & 7) : new Variable(choice & 3);
        Binary node = choice % 5 < 3 ? new Sum() : new Product();
        node.left = build(depth - 1, choice * 7 % 101 + 1);
        node.right = build(depth - 1, choice * 11 % 103 + 2);
        return node;
    }

    public static void main(String[] args) {
        Node tree = build(7, 1);
        Scope scope = new Scope();
        Machine machine = new Machine();
        byte[] countdown = {1, 30, 1, -1, 2, 3, 4, 2, 0};
        int total = 0;
        for (int i = 0; i < 12000; i++) {
            scope.set(i & 3, i);
            total += tree.evaluate(scope) + tree.accept(new Weigher()) + machine.run(countdown);
        }
        System.out.println(total);
    }
}
