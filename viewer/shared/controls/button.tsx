import type { ComponentProps, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export type ButtonProps = ComponentProps<"button"> & {
  kind?: "plain" | "primary" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
};

export function Button(
  { kind = "plain", icon, label, children, class: more = "", ...rest }: ButtonProps,
): JSX.Element {
  const classes = `button ${kind} ${children === undefined ? "square" : ""} ${more}`;
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
