export interface FieldProps {
  label: string
  hint?: string
  /** The label stands beside the control. */
  inline?: boolean
  /** For table cells: only screen readers get the label. */
  hideLabel?: boolean
}
