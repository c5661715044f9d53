// release: 25
import module java.base;

/** A compact source file, with unnamed patterns and statements before `super`. */
sealed interface Token {}

record Word(String text, int line) implements Token {}

record Space(int width) implements Token {}

enum Mark implements Token { STOP, COMMA }

class Parent {
    Parent(int size) {
        IO.println("parent of " + size + " sees " + describe());
    }

    String describe() {
        return "nothing";
    }
}

class Child extends Parent {
    final String name;

    Child(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("no name");
        }
        this.name = name;
        IntSupplier size = () -> name.length();
        super(size.getAsInt());
    }

    @Override
    String describe() {
        return name;
    }
}

int calls;

String kind(Token token) {
    calls++;
    return switch (token) {
        case Word(String text, _) when text.isEmpty() -> "empty";
        case Word _, Space _ -> "text";
        case Mark.STOP -> "stop";
        case Mark _ -> "mark";
    };
}

String size(Integer number, String text) {
    return switch (number) {
        case 0 -> "zero ";
        case Integer _ -> "some ";
    } + switch (text) {
        case "" -> "empty";
        case String _ -> "text";
    };
}

void main() {
    Stream<Token> tokens = Stream.of(new Word("", 1), new Word("a", 2), new Space(1), Mark.STOP, Mark.COMMA);
    IO.println(tokens.map(this::kind).toList());
    IO.println(size(0, "a") + ", " + size(7, ""));
    BinaryOperator<Integer> first = (a, _) -> a;
    IO.print(first.apply(calls, 0));
    IO.println();
    new Child("early");
    try {
        new Child("");
    } catch (IllegalArgumentException _) {
        IO.println("refused before the parent ran");
    }
}
