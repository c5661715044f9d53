/** Shows its arguments and a property, sleeps, and ends with a status of its own. */
public class Ending {
    public static void main(String[] args) throws InterruptedException {
        for (String argument : args) {
            System.out.println("<" + argument + ">");
        }
        long start = System.currentTimeMillis();
        Thread.sleep(50);
        System.out.println(System.currentTimeMillis() - start >= 50);
        System.err.println(System.getProperty("greeting"));
        System.exit(42);
    }
}
