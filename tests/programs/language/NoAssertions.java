/** `assert` is off unless it is asked for, and then evaluates nothing. */
public class NoAssertions {
    public static void main(String[] args) {
        int evaluated = 0;
        assert ++evaluated < 0;
        System.out.println(evaluated + " " + NoAssertions.class.desiredAssertionStatus());
    }
}
