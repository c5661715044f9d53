package javax.microedition.lcdui;

import java.kvm.midp.Events;
import java.util.Objects;

/** A message that is shown for a time, or until the user answers it. */
public class Alert extends Screen {
    public static final int FOREVER = -2;
    public static final Command DISMISS_COMMAND = new Command("", Command.OK, 0);

    private static final int DEFAULT_TIMEOUT = 2000;
    private static final int OWN_ROW = Item.LAYOUT_CENTER | Item.LAYOUT_NEWLINE_AFTER;

    /** What is shown when it is dismissed, or null. */
    Displayable next;
    private final ImageItem picture;
    private final StringItem message;
    private Gauge indicator;
    private AlertType type;
    private int timeout = DEFAULT_TIMEOUT;
    private Events.Delayed timer;

    public Alert(String title) {
        this(title, null, null, null);
    }

    public Alert(String title, String text, Image image, AlertType type) {
        super(title);
        picture = new ImageItem(null, image, OWN_ROW, null);
        message = new StringItem(null, text);
        message.changeLayout(OWN_ROW);
        this.type = type;
        arrange();
    }

    private void arrange() {
        Item[] items = {new Spacer(Pane.WIDTH, Theme.BAR_HEIGHT / 2), picture, message};
        pane.setItems(indicator == null ? items : Copies.including(items, indicator));
    }

    public String getString() {
        return message.getText();
    }

    public void setString(String text) {
        message.setText(text);
    }

    public Image getImage() {
        return picture.getImage();
    }

    public void setImage(Image image) {
        picture.setImage(image);
    }

    public AlertType getType() {
        return type;
    }

    public void setType(AlertType type) {
        this.type = type;
    }

    public Gauge getIndicator() {
        return indicator;
    }

    public void setIndicator(Gauge gauge) {
        synchronized (Stage.LOCK) {
            if (gauge != null && (gauge.isInteractive() || gauge.owner != null || !gauge.isBare())) {
                throw new IllegalArgumentException("An indicator is a bare gauge that takes no input");
            }
            indicator = gauge;
            arrange();
        }
    }

    public int getDefaultTimeout() {
        return DEFAULT_TIMEOUT;
    }

    /** An alert with a choice of commands, or too much to show at once, waits for the user. */
    public int getTimeout() {
        return commands.length > 1 || Rows.layOut(pane.items, Pane.WIDTH) > pane.viewHeight() ? FOREVER : timeout;
    }

    public void setTimeout(int millis) {
        Checks.argument(millis > 0 || millis == FOREVER, "timeout", millis);
        timeout = millis;
        Events.post(this::restartTimer);
    }

    @Override
    public void addCommand(Command command) {
        if (Objects.requireNonNull(command) != DISMISS_COMMAND) {
            super.addCommand(command);
        }
    }

    @Override
    final Command[] offeredCommands() {
        Command[] own = commands;
        return own.length == 0 ? new Command[] {DISMISS_COMMAND} : own;
    }

    @Override
    final void fire() {
        Command[] offered = offeredCommands();
        if (offered.length == 1) {
            perform(offered[0]);
        } else {
            super.fire();
        }
    }

    @Override
    final void perform(Command command) {
        if (listener != null) {
            super.perform(command);
        } else if (Stage.current == this) {
            Stage.setCurrent(next);
        }
    }

    @Override
    final void enter() {
        restartTimer();
    }

    @Override
    final void leave() {
        super.leave();
        restartTimer();
    }

    private void restartTimer() {
        if (timer != null) {
            timer.cancel();
        }
        if (Stage.shown == this && timeout != FOREVER) {
            timer = Events.postAfter(timeout, () -> {
                if (Stage.current == this && getTimeout() != FOREVER) {
                    perform(offeredCommands()[0]);
                }
            });
        }
    }
}
